// Stands in for @pm2/io. Colyseus imports that monitoring agent wherever it is installed, and importing starts it.
export default { metric(): void {} }
