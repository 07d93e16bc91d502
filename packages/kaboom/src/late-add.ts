import type { GameObject } from "./engine.ts"

type Hook = (this: GameObject) => void

/**
 * The engines call a component's `add` when its object gets a parent, or on `use()` in the scene. They skip it
 * on `use()` under a parent that is outside the scene. This makes up for that, at the one sign that they give:
 * binding the component's functions to the object.
 */
export function withLateAdd<Component extends object>(component: Component): Component {
  const { add, ...rest } = component as { add?: Hook }
  if (!add) return component
  const hook: Hook = function () {
    add.call(this)
  }
  const bind = (object: GameObject): Hook => {
    if (object.parent && !object.exists()) add.call(object)
    return add.bind(object)
  }
  // It comes last, so that the object has the component's properties by then.
  return { ...rest, add: Object.assign(hook, { bind }) } as Component
}
