// In a worker, what a script prints goes to the page.
console.log = (line: string) => postMessage(line)
