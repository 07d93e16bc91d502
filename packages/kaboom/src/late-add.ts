import type { GameObject } from "./engine.ts"

type Hook = (this: GameObject) => void

/**
 * The engines call a component's `add` when its object gets a parent, or on `use()` in the scene. They skip it
 * on `use()` under a parent that is outside the scene. The hook that this returns makes up for that, at the one
 * sign that they give: binding the component's functions to the object. It must be the component's last
 * property, so that the object has the others by then.
 */
export function lateAdd(add: Hook): Hook {
  const hook = function (this: GameObject): void {
    add.call(this)
  }
  hook.bind = (object: GameObject): Hook => {
    if (object.parent && !object.exists()) add.call(object)
    return add.bind(object)
  }
  return hook
}

/** A copy of a component, with {@link lateAdd} on its `add`. */
export function withLateAdd<Component extends object>(component: Component): Component {
  const { add, ...rest } = component as { add?: Hook }
  return add ? ({ ...rest, add: lateAdd(add) } as Component) : component
}
