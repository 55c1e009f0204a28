package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var tutorialStep = regexp.MustCompile("(?s)(?:Save this as `([^`]+)`:\\s*```\\w+|```console)\n(.*?)```")

// TestTutorial saves the tutorial's files and runs its commands, which must
// print what it shows.
func TestTutorial(t *testing.T) {
	page, err := os.ReadFile("../../docs/tutorial.md")
	if err != nil {
		t.Fatal(err)
	}
	dir, printed := t.TempDir(), ""
	for _, step := range tutorialStep.FindAllStringSubmatch(string(page), -1) {
		if name := step[1]; name != "" {
			if err := os.WriteFile(filepath.Join(dir, name), []byte(step[2]), 0o600); err != nil {
				t.Fatal(err)
			}
			continue
		}
		line, want, _ := strings.Cut(step[2], "\n")
		words := strings.Fields(strings.TrimPrefix(line, "$ "))
		cmd := exec.Command(words[0], words[1:]...)
		cmd.Dir = dir
		out, err := cmd.CombinedOutput()
		if printed = string(out); err != nil || !strings.Contains(printed, want) {
			t.Fatalf("%s: %v, and printed:\n%s", line, err, out)
		}
	}
	if !strings.Contains(printed, "with Jam the Comms") {
		t.Errorf("the last step did not measure the card:\n%s", printed)
	}
}
