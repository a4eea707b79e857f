version: "2"
linters:
  default: standard
  enable: [errorlint, misspell, nolintlint, unconvert, usestdlibvars]
  settings:
    errcheck:
      exclude-functions: # a failed write stays in the Writer, and comes out of Flush
        - (*bufio.Writer).WriteString
        - (*bufio.Writer).WriteByte
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
