// Starts GraphiQL, if its scripts could be fetched.

const { React, ReactDOM, GraphiQL } = /** @type {any} */ (globalThis);

if (React && ReactDOM && GraphiQL) {
  const fetcher = GraphiQL.createFetcher({ url: new URL("graphql", document.baseURI).href });
  ReactDOM.createRoot(document.getElementById("graphiql")).render(React.createElement(GraphiQL, { fetcher }));
}
