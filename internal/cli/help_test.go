package cli

import (
	"strings"
	"testing"

	"github.com/spf13/cobra"
)

func TestEveryCommandHasAnExampleWithRealFlags(t *testing.T) {
	var check func(*cobra.Command)
	check = func(cmd *cobra.Command) {
		if !strings.Contains(cmd.Example, cmd.CommandPath()) {
			t.Errorf("%s has no example of its use: %q", cmd.CommandPath(), cmd.Example)
		}
		for line := range strings.Lines(cmd.Example) {
			words := strings.Fields(line)
			if len(words) == 0 || words[0] != cmd.Root().Name() {
				continue
			}
			shown, _, _ := cmd.Root().Find(words[1:])
			for _, word := range words {
				if flag, isFlag := strings.CutPrefix(word, "--"); isFlag && shown.Flag(strings.Split(flag, "=")[0]) == nil {
					t.Errorf("the example %q has a flag that %s lacks: %s", line, shown.CommandPath(), word)
				}
			}
		}
		for _, below := range cmd.Commands() {
			check(below)
		}
	}
	for _, root := range []*cobra.Command{selfplayCommand(), reportCommand(), clusterCommand(flagFarm{})} {
		addHelp(root)
		check(root)
	}
}
