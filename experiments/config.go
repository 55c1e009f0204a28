package experiments

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"

	"holotable/internal/textfile"
)

// The limits on a config, with its aliases written out.
const (
	maxConfigValues = 100_000
	maxConfigDepth  = 16
)

// Config is an experiment as a person wrote it: a file, flags, or a file with
// flags laid over it. Nothing in it is checked until it is made into a Plan.
type Config struct {
	path, text string
	root       *yaml.Node
}

// NewConfig starts a config that has no file.
func NewConfig(kind Kind) *Config {
	c := &Config{root: &yaml.Node{Kind: yaml.MappingNode}}
	c.Set("kind", string(kind))
	return c
}

// ReadConfig reads a YAML or JSON file of at most 1 MiB.
func ReadConfig(path string) (*Config, error) {
	text, err := textfile.Load(path, textfile.MiB)
	if err != nil {
		return nil, err
	}
	return ParseConfig(path, text)
}

// Editors and web pages put these where YAML wants plain spaces.
var plainSpaces = strings.NewReplacer("\t", "  ", "\u00a0", " ", "\u202f", " ", "\u200b", "")

var (
	slashComment  = regexp.MustCompile(`(?m)^( *)// `)
	surrogatePair = regexp.MustCompile(`(?i)\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}`)
)

// asYAML mends what people, and programs that write JSON, put in a file and YAML refuses.
func asYAML(text string) string {
	text = slashComment.ReplaceAllString(plainSpaces.Replace(text), "$1# ")
	return surrogatePair.ReplaceAllStringFunc(text, func(pair string) (character string) {
		if json.Unmarshal([]byte(`"`+pair+`"`), &character) != nil {
			return pair
		}
		return character
	})
}

// ParseConfig reads the text of a config. The path is for messages, and the
// config's own paths are relative to it.
func ParseConfig(path, text string) (*Config, error) {
	c := &Config{path: path, text: text}
	decoder := yaml.NewDecoder(strings.NewReader(asYAML(text)))
	for {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, textfile.YAMLError(path, err)
		}
		switch root := document.Content[0]; {
		case root.Tag == "!!null":
		case c.root != nil:
			return nil, fmt.Errorf("%s:%d: a second document starts here; give each experiment its own file", path, root.Line)
		case root.Kind != yaml.MappingNode:
			return nil, fmt.Errorf(`%s:%d: an experiment is lines like "kind: compare"`, path, root.Line)
		default:
			c.root = root
		}
	}
	if c.root == nil {
		return nil, fmt.Errorf(`%s: the file is empty; an experiment starts with a line like "kind: compare"`, path)
	}
	if budget := maxConfigValues; !fits(c.root, maxConfigDepth, &budget) {
		return nil, fmt.Errorf("%s: with its aliases written out, the file has over %d values or nests over %d deep", path, maxConfigValues, maxConfigDepth)
	}
	return c, nil
}

func fits(node *yaml.Node, depth int, budget *int) bool {
	if *budget--; *budget < 0 || depth < 0 {
		return false
	}
	for _, inner := range resolved(node).Content {
		if !fits(inner, depth-1, budget) {
			return false
		}
	}
	return true
}

func resolved(node *yaml.Node) *yaml.Node {
	if node != nil && node.Alias != nil {
		return node.Alias
	}
	return node
}

// Set gives a key a value or a list, as a flag does, in place of any that the
// file gave it. Paths are relative to the working directory.
func (c *Config) Set(key string, values ...string) {
	text := func(s string) *yaml.Node { return &yaml.Node{Kind: yaml.ScalarNode, Value: s} }
	node := &yaml.Node{Kind: yaml.SequenceNode}
	for _, v := range values {
		node.Content = append(node.Content, text(v))
	}
	if len(values) == 1 {
		node = node.Content[0]
	}
	for i := 0; i < len(c.root.Content); i += 2 {
		if plainKey(c.root.Content[i].Value) == plainKey(key) {
			c.root.Content[i+1] = node
			return
		}
	}
	c.root.Content = append(c.root.Content, text(key), node)
}

// plainKey lets a key be written as its flag is, or as words: "hand-size", "Hand size".
func plainKey(key string) string {
	return strings.NewReplacer("-", "_", " ", "_").Replace(strings.ToLower(strings.TrimSpace(key)))
}

// locate finds a path that the file names.
func (c *Config) locate(path string) string {
	// A file written on Windows works elsewhere too.
	if path = filepath.FromSlash(strings.ReplaceAll(path, `\`, "/")); filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(filepath.Dir(c.path), path)
}
