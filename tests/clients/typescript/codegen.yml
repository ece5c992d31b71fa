schema: schema.graphql
documents: client.ts
generates:
  generated/:
    preset: client
    config:
      documentMode: string
      scalars: {JSON: unknown, IntMap: "Record<string, number>"}
