export const STYLE = `
:host { all: initial; display: contents }
* { box-sizing: border-box; margin: 0; padding: 0 }
[hidden], .notice:empty, .empty:empty, .details:empty { display: none !important }

aside {
  --faint: #9aa3b5;
  --line: #ffffff1a;
  --tint: #f2b84b;
  position: fixed;
  inset: 8px 8px auto auto;
  z-index: 2147483647;
  display: flex;
  flex-direction: column;
  width: min(372px, 100vw - 16px);
  max-height: calc(100dvh - 16px);
  overflow: hidden auto;
  border: 1px solid #ffffff26;
  border-radius: 10px;
  background: #12151d;
  box-shadow: 0 6px 24px #0008;
  color: #e9ecf3;
  color-scheme: dark;
  font: 12px / 1.4 system-ui, sans-serif;
  font-variant-numeric: tabular-nums;
}
aside.left { inset: 8px auto auto 8px }
.clocks { --tint: #8fb8ff }
.meters { --tint: #5fd6a4 }
.cooldowns { --tint: #f2b84b }
.effects { --tint: #e79bf0 }
.stats { --tint: #ff9f80 }
.timers { --tint: #6fd3e8 }

button, input { min-height: 26px; border: 0; border-radius: 6px; background: #ffffff14; color: inherit; font: inherit }
button { padding: 0 8px; cursor: pointer; white-space: nowrap }
button:enabled:hover { background: #ffffff2b }
button:disabled { opacity: 0.4; cursor: default }
button.on:enabled, button[aria-pressed="true"]:enabled { background: var(--tint); color: #1a1208; font-weight: 600 }
:focus-visible { outline: 2px solid #fff; outline-offset: -2px }
input { flex: none; margin: 6px 10px 8px; padding: 0 8px; background: #0006; box-shadow: 0 0 0 1px var(--line) }
input::placeholder { color: var(--faint) }

header { display: flex; align-items: center; padding: 6px 6px 4px 12px }
h2 { flex: 1; font-size: 13px }
header button { width: 28px; padding: 0; background: none; color: var(--faint); font-size: 16px }
fieldset { display: grid; gap: 5px; min-width: 0; padding: 0 10px; border: 0 }
.commands, .speeds { display: flex; gap: 4px }
.commands button { flex: auto }
.commands :first-child { width: 56px }
.speeds { gap: 1px; overflow: hidden; border-radius: 6px }
.speeds button { flex: 1; min-height: 24px; padding: 0; border-radius: 0 }
.notice, .message:not(:empty) {
  margin: 6px 10px 0;
  padding: 4px 8px;
  border-left: 2px solid var(--tint);
  background: color-mix(in srgb, var(--tint) 12%, transparent);
  overflow-wrap: anywhere;
}
.message { --tint: #5fd6a4 }
.message.error { --tint: #ff7070 }

.list { min-height: 80px; overflow: hidden auto; overscroll-behavior: contain; scrollbar-width: thin }
.empty { padding: 12px; color: var(--faint) }
details { border-top: 1px solid var(--line) }
details[open] { padding-bottom: 4px }
summary {
  padding: 5px 12px 3px;
  color: var(--tint);
  font-size: 11px;
  font-weight: 600;
  letter-spacing: 0.06em;
  text-transform: uppercase;
  cursor: pointer;
}
.count { margin-left: 8px; color: var(--faint); font-weight: 400 }
details > button { min-height: 22px; margin-left: 4px; background: none; color: var(--faint) }
li { display: flex; align-items: center; gap: 10px; padding: 2px 12px }
li.quiet { color: var(--faint) }
.text { flex: 1; min-width: 0 }
.heading { display: flex; justify-content: space-between; gap: 10px }
.name { display: flex; min-width: 0; white-space: pre }
.name > * { overflow: hidden; text-overflow: ellipsis }
.name > :last-child { flex: none; max-width: 100% }
/* A long path loses its start, which says the least. */
.path { direction: rtl }
.path, .details { color: var(--faint) }
.summary { flex: none; max-width: 60%; text-align: right }
.bar { height: 3px; margin: 2px 0; overflow: hidden; border-radius: 2px; background: var(--line) }
/* These bars come and go, and must not move the rows below. */
.cooldowns .bar, .timers .bar { height: 2px; margin: 1px 0 -3px }
.cooldowns li, .timers li { padding-block: 3px }
.bar div { height: 100%; background: var(--tint); transform-origin: left }
.details { display: flex; flex-wrap: wrap; gap: 0 10px; font-size: 11px; overflow-wrap: anywhere }
.details b { color: #e9ecf3; font-weight: 400 }
.explained { width: 100%; color: #e9ecf3 }
.explained b { color: var(--tint); font-weight: 600 }
small { color: var(--faint); font-size: inherit }
svg { flex: none; width: 82px; height: 28px; border-radius: 4px; background: #0005 }
polyline { fill: none; stroke: var(--tint); stroke-width: 1.6; stroke-linejoin: round }
circle { fill: var(--tint) }
polygon { fill: var(--tint); opacity: 0.18 }

footer { display: flex; justify-content: space-between; padding: 6px 12px; border-top: 1px solid var(--line) }
footer { color: var(--faint); font-size: 11px }
kbd { padding: 1px 5px; border-radius: 4px; background: var(--line); color: #e9ecf3; font: inherit }
`
