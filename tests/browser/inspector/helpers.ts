import type { Page } from "playwright-core"

export const panel = (page: Page) => page.getByRole("complementary", { name: "Inspector" })
export const control = (page: Page, name: string) => panel(page).getByRole("button", { name, exact: true })
export const row = (page: Page, text: string) => panel(page).getByRole("listitem").filter({ hasText: text })

export async function open(page: Page): Promise<void> {
  await page.keyboard.press("Backquote")
  await panel(page).waitFor()
}
