package manual_test

import (
	"os"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"holotable/internal/cli"
)

var (
	commandLine = regexp.MustCompile(`^(?:\$ |\./)?((?:selfplay|report|cluster) [^#]*)`)
	word        = regexp.MustCompile(`"[^"]*"|\S+`)
	placeholder = regexp.MustCompile(`\b(CARD|CODE|CONFIG|DECK|DIR|FILE|INDEX|N|NAME|PATH|POSITION)\b`)
	saveAs      = regexp.MustCompile("Save this as `([^`]+)`:\\s*$")
	commandPath = regexp.MustCompile(`Usage:\n +([a-z ]+)`)
	fullSearch  = regexp.MustCompile(`^mcts(?::\d+)?(@|$)`)
	variantName = regexp.MustCompile(`(?m)^ +- \{?name: ([^,\n]+)`)
	leastGames  = regexp.MustCompile(`--games .*(?:at least|from) (\d+)`)
)

// TestCommands follows each page from top to bottom, in a folder of its own.
//
//   - A command in a fenced block is run, and so is a whole one in the prose.
//     One that the prose only mentions must exist, with the flags named.
//   - In a console block, a command must print the lines below it.
//   - A block after "Save this as `FILE`:" is saved, and any other experiment file is run.
func TestCommands(t *testing.T) {
	defer debug.SetGCPercent(debug.SetGCPercent(400)) // Searches make much garbage.
	done := map[string]bool{}
	for _, page := range pages() {
		t.Run(page, func(t *testing.T) {
			r := reader{t, done}
			t.Chdir(t.TempDir())
			r.furnish()
			for _, p := range passages(page) {
				r.followProse(p.prose)
				r.followBlock(p)
			}
		})
	}
}

// A reader does what the manual says.
type reader struct {
	*testing.T
	// done has the commands that have worked, and that left nothing for a later one.
	done map[string]bool
}

// furnish adds the examples, and the files that the manual takes a reader to have.
func (r reader) furnish() {
	if err := os.CopyFS("experiments/examples", os.DirFS(filepath.Join(root, "experiments/examples"))); err != nil {
		r.Fatal(err)
	}
	for from, names := range map[string][]string{
		"decks/builtin/gs-villain.txt":                 {"mine.txt", "downloads/villain.txt"},
		"decks/builtin/gs-hero.txt":                    {"rivals/hero.txt"},
		"experiments/standard/melee-villain.txt":       {"new.txt"},
		"experiments/standard/melee-hero.txt":          {"downloads/mace.txt"},
		"experiments/examples/formats/spring.yaml":     {"spring.yaml"},
		"experiments/examples/new-set/outer-drift.csv": {"outer-drift.csv"},
	} {
		for _, name := range names {
			r.save(name, string(must(os.ReadFile(filepath.Join(root, from)))))
		}
	}
	r.save("owned.csv", "code,owned\n24015,2\n18004,1\n")
	r.save("internal/model/weights.json", "") // as in a checkout, where training replaces it
}

func (r reader) save(name, text string) {
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		r.Fatal(err)
	}
	if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
		r.Fatal(err)
	}
}

func (r reader) followProse(prose string) {
	for _, span := range codeSpan.FindAllString(prose, -1) {
		if m := commandLine.FindStringSubmatch(strings.Trim(span, "`")); m != nil {
			if c := r.lookUp(m[1]); c.hasArguments() && !placeholder.MatchString(m[1]) {
				r.run(c)
			}
		}
	}
}

func (r reader) followBlock(p passage) {
	if m := saveAs.FindStringSubmatch(p.prose); m != nil {
		r.save(m[1], p.block)
		return
	}
	if p.language == "yaml" && strings.HasPrefix(p.block, "kind:") {
		r.save("shown.yaml", p.block)
		r.run(r.lookUp("selfplay run shown.yaml"))
		delete(r.done, "selfplay run shown.yaml")
		return
	}
	var printed string
	for line := range strings.Lines(p.block) {
		if m := commandLine.FindStringSubmatch(line); m != nil {
			printed = r.run(r.lookUp(m[1]))
		} else if p.language == "console" && !strings.Contains(printed, strings.TrimSpace(line)) {
			r.Errorf("the page shows %q, but the command printed:\n%s", line, printed)
		}
	}
}

// A command is a line of the manual, with its program's help for it.
type command struct {
	words  []string
	output string // the file after ">"
	help   string
}

// lookUp requires that a command and its flags exist.
func (r reader) lookUp(line string) (c command) {
	line, output, _ := strings.Cut(line, " > ")
	c.output = strings.TrimSpace(output)
	var unflagged []string
	for _, w := range word.FindAllString(line, -1) {
		if c.words = append(c.words, strings.Trim(w, `"`)); !strings.HasPrefix(w, "-") {
			unflagged = append(unflagged, w)
		}
	}
	help := call(r.T, append(unflagged, "--help")...)
	if c.help = help.stdout; help.status != cli.Done {
		r.Fatalf("%s: %s", line, help.stderr)
	}
	for _, w := range c.words {
		if strings.HasPrefix(w, "--") && !c.takes(w) {
			r.Errorf("%s: there is no flag %s", line, w)
		}
	}
	return c
}

func (c command) takes(flag string) bool {
	return strings.Contains(c.help, "  "+flag+" ") || strings.Contains(c.help, ", "+flag+" ")
}

func (c command) has(flag string) bool { return slices.Contains(c.words, flag) }

// hasArguments reports whether a word that is no flag follows the command's name.
func (c command) hasArguments() bool {
	rest := c.words[len(strings.Fields(commandPath.FindStringSubmatch(c.help)[1])):]
	return len(rest) > 0 && !strings.HasPrefix(rest[0], "-")
}

// shortened makes a command play little, with quick agents, and open no browser. The flags that it adds override the command's own.
func (c command) shortened(games string) []string {
	words := slices.Clone(c.words)
	if words[1] == "teams" && !c.has("--field") {
		return words // It only lists.
	}
	for _, flag := range []string{"--time", "--points"} {
		if i := slices.Index(words, flag); i >= 0 {
			words = slices.Delete(words, i, i+2)
		}
	}
	for i, w := range words {
		words[i] = fullSearch.ReplaceAllString(w, "mcts:2$1")
	}
	add := func(when bool, flag, value string) {
		if when && c.takes(flag) {
			words = append(words, flag+"="+value)
		}
	}
	add(true, "--games", games)
	add(true, "--quick", "true")
	add(true, "--repair-games", "2000")
	add(c.has("--confirm"), "--confirm-games", "1")
	add(words[1] == "teams", "--points", "13")
	add(words[1] == "teams", "--sets", "UH")
	add(c.has("--open"), "--open", "false")
	add(!c.has("--out"), "--discard", "true")
	add(c.takes("--discard") && !c.has("--agent"), "--agent", "simple")
	return words
}

// run requires that a command works, and returns what it printed.
func (r reader) run(c command) string {
	line := strings.Join(c.words, " ")
	if r.done[line] {
		return ""
	}
	got := call(r.T, c.shortened("20")...)
	// A search names the fewest games that it can do with.
	if m := leastGames.FindStringSubmatch(got.stderr); got.status == cli.BadInput && m != nil {
		got = call(r.T, c.shortened(m[1])...)
	}
	want := cli.Done
	if strings.HasPrefix(line, "cluster worker") {
		want = cli.Interrupted
	}
	if got.status != want {
		r.Errorf("%s: exit status %d\n%s%s", line, got.status, got.stdout, got.stderr)
	}
	if c.words[1] == "run" && got.status == cli.Done {
		for _, m := range variantName.FindAllStringSubmatch(string(must(os.ReadFile(c.words[2]))), -1) {
			if !strings.Contains(got.stdout, m[1]) {
				r.Errorf("%s did not measure %q:\n%s", line, m[1], got.stdout)
			}
		}
	}
	if c.output != "" {
		r.save(c.output, got.stdout)
	}
	r.done[line] = c.output == "" && !c.has("--out")
	return got.stdout
}
