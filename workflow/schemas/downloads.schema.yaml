$schema: https://json-schema.org/draft/2020-12/schema
description: A row of the table of downloads, which pins one file.
type: object
additionalProperties: false
required: [source, repository, commit, path, sha256, licence, credit]
properties:
  source:
    description: The data set. One job fetches all its files.
    pattern: '^[\w.-]+$'
  repository:
    description: The repository, as owner/name.
    pattern: '^[\w.-]+/[\w.-]+$'
  commit:
    pattern: "^[0-9a-f]{40}$"
  path:
    description: The file's path in the repository.
    type: string
  sha256:
    pattern: "^[0-9a-f]{64}$"
  licence:
    type: string
  credit:
    type: string
