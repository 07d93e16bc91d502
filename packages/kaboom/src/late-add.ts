import type { GameObject } from "./engine.ts"

type Hook = (this: GameObject) => void

/**
 * The engines call a component's `add` when its object gets a parent, or on `use()` in the scene. They skip it
 * on `use()` under a parent that is outside the scene. This makes the hook make up for that, at the one
 * sign that they give: binding the component's functions to the object. It must be the component's last
 * property, so that the object has the others by then.
 */
export function lateAdd(add: Hook): Hook {
  add.bind = bindOrAdd
  return add
}

function bindOrAdd(this: Hook, object: GameObject): Hook {
  if (object.parent && !object.exists()) this.call(object)
  return Function.prototype.bind.call(this, object)
}

/** A copy of a component, with {@link lateAdd} on its `add`. */
export function withLateAdd<Component extends object>(component: Component): Component {
  const { add, ...rest } = component as { add?: Hook }
  return add ? ({ ...rest, add: lateAdd(add) } as Component) : component
}
