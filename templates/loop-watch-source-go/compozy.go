// Enough of Compozy's extension protocol for one watch source, on the standard library.
package main

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"os"
	"regexp"
)

type object = map[string]any

// observation is the answer to one poll. The same event must always have the same key.
type observation struct {
	Ready       bool   `json:"ready"`
	EventKey    string `json:"event_key"`
	StateDigest string `json:"state_digest,omitempty"`
	Payload     any    `json:"payload,omitempty"`
}

type request struct {
	ID     json.RawMessage `json:"id"`
	Method string          `json:"method"`
	Params struct {
		ProtocolVersion     string `json:"protocol_version"`
		Spec                spec   `json:"spec"`
		ExpectedStateDigest string `json:"expected_state_digest"`
		Input               spec   `json:"input"`
	} `json:"params"`
}

// The digest is taken of these very bytes, so the keys stay sorted and there are no spaces.
const peekSchema = `{"properties":{"path":{"type":"string"}},"required":["path"],"type":"object"}`

var provides = []string{"loop.watch_source", "tool.provider"}

// peek lets a person or an agent see what a loop would.
var tools = []object{{
	"id":                   "ext__" + regexp.MustCompile(`[^a-z0-9]+`).ReplaceAllString(name, "_") + "__peek",
	"handler":              "peek",
	"description":          "Show what the watch source sees at an absolute path.",
	"input_schema":         json.RawMessage(peekSchema),
	"input_schema_digest":  digest([]byte(peekSchema)),
	"read_only":            true,
	"risk":                 "read",
	"requires_interaction": false,
}}

// Standard output carries the protocol. The log package writes to standard error, which `tenon logs` shows.
func main() {
	input, output := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	if os.Args[len(os.Args)-1] == "__describe" {
		must(output.Encode(describe()))
		return
	}
	for {
		var message json.RawMessage
		err := input.Decode(&message)
		if err == io.EOF {
			return
		}
		must(err)
		var call request
		err = json.Unmarshal(message, &call)
		if call.ID == nil || call.Method == "" {
			continue
		}
		reply := failure(-32602, "Invalid params", err)
		if err == nil {
			reply = respond(call)
		}
		reply["jsonrpc"], reply["id"] = "2.0", call.ID
		must(output.Encode(reply))
	}
}

func describe() object {
	return object{
		"name": name, "version": version, "description": description,
		"provides": provides, "permissions": []string{}, "tools": tools, "watch_source_kinds": []string{kind},
		"subprocess": object{"command": "./bin"},
		"sdk":        object{"name": name, "version": version, "protocol_version": "1", "min_compozy_version": "0.3.0-beta.1"},
	}
}

func respond(call request) object {
	switch params := call.Params; call.Method {
	case "initialize":
		if params.ProtocolVersion != "1" {
			return failure(-32602, "Invalid params", `protocol_version must be "1"`)
		}
		return success(object{
			"protocol_version":      "1",
			"extension_info":        object{"name": name, "version": version},
			"accepted_capabilities": object{"provides": provides, "permissions": []string{}},
			"implemented_methods":   []string{"health_check", "provide_tools", "shutdown", "tools/call", "watch/poll"},
			"supported_hook_events": []string{},
			"watch_source_kinds":    []string{kind},
			"supports":              object{"health_check": true},
		})
	case "health_check":
		return success(object{"healthy": true})
	case "shutdown":
		return success(object{"acknowledged": true})
	case "provide_tools":
		return success(object{"tools": tools})
	case "watch/poll":
		if params.Spec.Kind != kind {
			return failure(-32602, "Invalid params", "no watch source has the kind "+params.Spec.Kind)
		}
		seen, err := poll(params.Spec, params.ExpectedStateDigest)
		if err != nil {
			return failure(-32603, "Internal error", err)
		}
		return success(seen)
	case "tools/call":
		seen, err := poll(params.Input, "")
		if err != nil {
			return failure(-32010, "Tool execution failed", err)
		}
		return success(object{"result": object{"structured": seen, "truncated": false, "bytes": 0, "duration_ms": 0}})
	default:
		return failure(-32601, "Method not found", call.Method)
	}
}

func success(result any) object {
	return object{"result": result}
}

func failure(code int, message string, cause any) object {
	return object{"error": object{"code": code, "message": message, "data": object{"error": fmt.Sprint(cause)}}}
}

func digest(content []byte) string {
	return fmt.Sprintf("%x", sha256.Sum256(content))
}

func must(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
