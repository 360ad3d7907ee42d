extends:
  - recommended-strict
telemetry: "off"
rules:
  no-invalid-media-type-examples: error
  no-invalid-schema-examples: error
