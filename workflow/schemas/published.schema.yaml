$schema: https://json-schema.org/draft/2020-12/schema
description: A published figure, to be shown beside ours.
type: object
additionalProperties: false
required: [table, subject, method, value, source]
properties:
  table:
    description: The result table that shows it.
    type: string
  subject:
    description: The pair or language, or what else names the row together with the method.
    type: string
  method:
    type: string
  value:
    description: A number; a rate is a fraction, such as 0.720.
    pattern: '^[-+]?[0-9]+(\.[0-9]+)?$'
  source:
    description: Where it was published.
    type: string
