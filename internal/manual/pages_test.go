// Package manual_test holds the README and the pages under docs to the product.
package manual_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// root is the top of the checkout.
var root = must(filepath.Abs("../.."))

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// pages lists the manual, by paths from the root.
func pages() []string {
	names := []string{"README.md"}
	for _, path := range must(filepath.Glob(filepath.Join(root, "docs", "*.md"))) {
		names = append(names, "docs/"+filepath.Base(path))
	}
	return names
}

// A passage is some prose, and the fenced block that follows it, if any.
type passage struct{ prose, language, block string }

var fence = regexp.MustCompile("(?m)^```")

func passages(page string) (all []passage) {
	text := strings.ReplaceAll(string(must(os.ReadFile(filepath.Join(root, page)))), "\r\n", "\n")
	for pair := range slices.Chunk(fence.Split(text, -1), 2) {
		p := passage{prose: pair[0]}
		if len(pair) == 2 {
			p.language, p.block, _ = strings.Cut(pair[1], "\n")
		}
		all = append(all, p)
	}
	return all
}

var (
	codeSpan    = regexp.MustCompile("`[^`]+`")
	link        = regexp.MustCompile(`\]\(([^)]+)\)|src="([^"]+)"`)
	heading     = regexp.MustCompile(`(?m)^#+ (.+)$`)
	punctuation = regexp.MustCompile(`[^\pL\pN _-]`)
)

func links(page string) (targets []string) {
	for _, p := range passages(page) {
		for _, m := range link.FindAllStringSubmatch(codeSpan.ReplaceAllString(p.prose, ""), -1) {
			targets = append(targets, m[1]+m[2])
		}
	}
	return targets
}

// anchors lists a page's headings as GitHub names them.
func anchors(page string) (names []string) {
	for _, p := range passages(page) {
		for _, m := range heading.FindAllStringSubmatch(p.prose, -1) {
			names = append(names, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(m[1]), ""), " ", "-"))
		}
	}
	return names
}

func TestLinksResolve(t *testing.T) {
	for _, page := range pages() {
		for _, target := range links(page) {
			if strings.Contains(target, "://") {
				continue
			}
			file, anchor, _ := strings.Cut(target, "#")
			path := page
			if file != "" {
				path = filepath.Join(filepath.Dir(page), file)
			}
			if _, err := os.Stat(filepath.Join(root, path)); err != nil {
				t.Errorf("%s links to %s: %v", page, target, err)
			} else if anchor != "" && !slices.Contains(anchors(path), anchor) {
				t.Errorf("%s links to %s, but that page has only %q", page, target, anchors(path))
			}
		}
	}
}

func TestTheReadmeLinksToEveryPage(t *testing.T) {
	for _, page := range pages()[1:] {
		if !slices.Contains(links("README.md"), page) {
			t.Errorf("the README has no link to %s", page)
		}
	}
}
