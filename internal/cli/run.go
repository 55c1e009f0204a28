package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"holotable/experiments"
)

func runCommand() *cobra.Command { return runOn(nil) }

// runOn is the command run, which plays on this machine if the farm is nil.
func runOn(farm Farm) *cobra.Command {
	flags := experimentFlags{farm: farm}
	cmd := &cobra.Command{
		Use:   "run CONFIG",
		Short: "Run the experiment in a YAML or JSON file",
		Long:  "Run the experiment in a YAML or JSON file. A flag replaces the file's key of the same name.",
		Example: "  selfplay run experiments/examples/compare.yaml\n" +
			"  selfplay run experiments/examples/sweep.yaml --games 10000 --out results/sweep",
		Args: needsOne("one experiment file"),
		RunE: func(cmd *cobra.Command, args []string) error {
			config, err := experiments.ReadConfig(args[0])
			if err != nil {
				return err
			}
			return flags.run(cmd, config)
		},
	}
	flags.addStored(cmd)
	addFieldFlag(cmd)
	addTimeFlag(cmd)
	return cmd
}

func gauntletCommand() *cobra.Command {
	return shortForm(experiments.Gauntlet, &cobra.Command{
		Use:     "gauntlet DECK... --field FIELD",
		Short:   "Measure how decks do against a field",
		Example: "  selfplay gauntlet mine.txt --field downloads/",
		Args:    needs(1, "one or more decks"),
	}, func(config *experiments.Config, args []string) { config.Set("decks", args...) })
}

func compareCommand() *cobra.Command {
	return shortForm(experiments.Compare, &cobra.Command{
		Use:     "compare DECK DECK... --field FIELD",
		Short:   "Say whether other lists do better against a field than the first",
		Example: "  selfplay compare mine.txt tweaked.txt --field downloads/ --precision 0.01",
		Args:    needs(2, "a deck, and one or more to compare with it"),
	}, func(config *experiments.Config, args []string) {
		config.Set("deck", args[0])
		config.Set("variants", args[1:]...)
	})
}

func impactCommand() *cobra.Command {
	return shortForm(experiments.Impact, &cobra.Command{
		Use:     "impact DECK --field FIELD",
		Short:   "Measure what each card of a deck adds over a blank",
		Example: "  selfplay impact kylo-ren --field rey --games 4000",
		Args:    needsOne("one deck"),
	}, func(config *experiments.Config, args []string) { config.Set("deck", args[0]) })
}

// shortForm completes a command that runs one kind of experiment against a field, with no file.
func shortForm(kind experiments.Kind, cmd *cobra.Command, setArguments func(*experiments.Config, []string)) *cobra.Command {
	var flags experimentFlags
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if !cmd.Flags().Changed("field") {
			return fmt.Errorf("%s needs opponents: give --field a deck, a folder of decks, or standard", kind)
		}
		config := experiments.NewConfig(kind)
		setArguments(config, args)
		return flags.run(cmd, config)
	}
	flags.addStored(cmd)
	addFieldFlag(cmd)
	return cmd
}

func addFieldFlag(cmd *cobra.Command) {
	cmd.Flags().StringArray("field", nil, "the opponents in `FIELD`: a deck, a folder of decks, or standard (computer-built, not the tournament field); repeatable")
}

func needs(least int, what string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < least {
			return fmt.Errorf("%s takes %s: %s", cmd.Name(), what, strings.TrimSuffix(cmd.UseLine(), " [flags]"))
		}
		return nil
	}
}

func needsOne(what string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) > 1 {
			args = nil
		}
		return needs(1, what)(cmd, args)
	}
}
