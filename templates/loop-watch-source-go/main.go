// A watch source for Compozy's loops: it reports an event whenever a file changes.
package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

const (
	name        = "my-extension"
	version     = "0.1.0"
	description = "Wakes a loop when a file changes."
	// A loop chooses this source by writing the kind in its spec.
	kind = "file"
)

// spec is what a loop asks to have watched.
type spec struct {
	Kind string `json:"kind"`
	Path string `json:"path"`
}

// poll looks once. lastSeen is the digest of the state that the loop has already handled.
func poll(watched spec, lastSeen string) (observation, error) {
	if !filepath.IsAbs(watched.Path) {
		return observation{}, errors.New("path must be an absolute path")
	}
	info, err := os.Stat(watched.Path)
	if errors.Is(err, fs.ErrNotExist) {
		return observation{EventKey: "absent", StateDigest: "absent"}, nil
	}
	if err != nil {
		return observation{}, err
	}
	state := fmt.Sprintf("%d:%d", info.ModTime().UnixNano(), info.Size())
	return observation{
		Ready:       state != lastSeen,
		EventKey:    digest([]byte(watched.Path + "\n" + state)),
		StateDigest: state,
		Payload:     map[string]any{"path": watched.Path, "modified": info.ModTime().UTC().Format(time.RFC3339)},
	}, nil
}
