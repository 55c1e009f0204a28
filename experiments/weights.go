package experiments

import (
	"fmt"
	"regexp"
	"strings"

	"holotable/agents"
)

// A weightsFile is a user's own weights for an agent. The zero value is the built-in ones.
type weightsFile struct {
	path, digest string
	loaded       *agents.Weights
	fault        error
}

var pinnedPath = regexp.MustCompile(`^(.*)#([0-9a-f]{16})$`)

// weightsNamed reads "PATH" or "PATH#DIGEST".
func weightsNamed(text string) weightsFile {
	text = strings.TrimSpace(text)
	if m := pinnedPath.FindStringSubmatch(text); m != nil {
		return weightsFile{path: m[1], digest: m[2]}
	}
	return weightsFile{path: text}
}

func (f *weightsFile) load() error {
	weights, err := agents.LoadWeights(f.path)
	if err != nil {
		return err
	}
	digest := weights.Digest()
	if f.digest != "" && f.digest != digest {
		return fmt.Errorf("%s: the weights have changed since the run began; put the old file back, or start a new run", f.path)
	}
	f.loaded, f.digest = weights, digest
	return nil
}

// Weights are those of the spec's file, or nil for the built-in ones.
func (a AgentSpec) Weights() *agents.Weights { return a.weights.loaded }

// WithWeights is the spec with other weights, or with the built-in ones if they
// are nil. It names no file, so its text leaves the weights out.
func (a AgentSpec) WithWeights(w *agents.Weights) AgentSpec {
	a.weights = weightsFile{loaded: w}
	return a
}
