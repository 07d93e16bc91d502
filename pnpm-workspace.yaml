packages:
  - packages/*
  - examples
  - tests
engineStrict: true
minimumReleaseAge: 1440
allowBuilds:
  esbuild: false
