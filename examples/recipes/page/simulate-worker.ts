import "./post-console.ts"
import "../simulate.ts"
