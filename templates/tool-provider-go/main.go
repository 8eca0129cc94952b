// An MCP server on the official Go SDK. tenon builds it and asks it for its name, version and tools.
package main

import (
	"context"
	"log"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

type searchInput struct {
	Query string `json:"query" jsonschema:"What to look for."`
}

func search(_ context.Context, _ *mcp.CallToolRequest, input searchInput) (*mcp.CallToolResult, any, error) {
	answer := &mcp.TextContent{Text: "No results for " + input.Query}
	return &mcp.CallToolResult{Content: []mcp.Content{answer}}, nil, nil
}

func main() {
	server := mcp.NewServer(&mcp.Implementation{
		Name:        "my-extension",
		Version:     "0.1.0",
		Description: "Searches its own data.",
	}, nil)

	mcp.AddTool(server, &mcp.Tool{
		Name:        "search",
		Description: "Search the extension's data.",
		Annotations: &mcp.ToolAnnotations{ReadOnlyHint: true},
	}, search)

	// Standard output carries the protocol. The log package writes to standard error, which `tenon logs` shows.
	if err := server.Run(context.Background(), &mcp.StdioTransport{}); err != nil {
		log.Fatal(err)
	}
}
