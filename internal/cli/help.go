package cli

import (
	"cmp"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"holotable/decks"
	"holotable/experiments"
)

// version is set by make dist. Other builds go by what Go recorded.
var version string

// addHelp gives a program its --version and its shell completion, and each group of commands an example.
func addHelp(root *cobra.Command) {
	root.Version = version
	if info, ok := debug.ReadBuildInfo(); ok {
		root.Version = cmp.Or(version, info.Main.Version, "(devel)")
	}
	cobra.AddTemplateFunc("signature", experiments.Signature)
	root.SetVersionTemplate(fmt.Sprintf("{{.Name}} (Holotable) {{.Version}}, %s/%s, signature {{signature}}\n", runtime.GOOS, runtime.GOARCH))

	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd(os.Args[1:]...)
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "help":
			cmd.Example = fmt.Sprintf("  %s help completion", root.Name())
		case "completion":
			for _, shell := range cmd.Commands() {
				shell.Example = fmt.Sprintf("  "+loadCompletion[shell.Name()], root.Name())
			}
		}
	}
	complete(root)
}

var loadCompletion = map[string]string{
	"bash":       "source <(%s completion bash)",
	"zsh":        "source <(%s completion zsh)",
	"fish":       "%s completion fish | source",
	"powershell": "%s completion powershell | Out-String | Invoke-Expression",
}

// complete has the shell offer the built-in names, in a command and those below it.
func complete(cmd *cobra.Command) {
	formats := []string{"any", "none"}
	if cmd.Flags().Lookup("format") != nil {
		_ = cmd.RegisterFlagCompletionFunc("format", func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
			for _, f := range decks.Formats() {
				formats = append(formats, f.Name)
			}
			return formats, cobra.ShellCompDirectiveDefault
		})
	}
	for flag, words := range map[string][]string{
		"agent": {"random", "simple", "heuristic", "learned", "mcts"},
		"rules": {"arh", "ffg-launch", "ffg-revised"},
	} {
		// This fails only for a command that has no such flag.
		_ = cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp))
	}
	if strings.Contains(cmd.Use, "DECK") {
		cmd.ValidArgsFunction = completeDeck
	}
	var examples []string
	for _, below := range cmd.Commands() {
		complete(below)
		first, _, _ := strings.Cut(below.Example, "\n")
		examples = append(examples, first)
	}
	cmd.Example = cmp.Or(cmd.Example, strings.Join(examples, "\n"))
}

// completeDeck offers the built-in decks once a word begins like one, and otherwise files.
func completeDeck(_ *cobra.Command, _ []string, begun string) (names []string, _ cobra.ShellCompDirective) {
	for _, name := range decks.Builtins() {
		if begun != "" && strings.HasPrefix(name, begun) {
			names = append(names, name)
		}
	}
	return names, cobra.ShellCompDirectiveDefault
}
