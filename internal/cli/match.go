package cli

import (
	"github.com/spf13/cobra"

	"holotable/experiments"
)

func matchCommand() *cobra.Command {
	var flags experimentFlags
	cmd := &cobra.Command{
		Use:   "match DECK DECK [DECK [DECK]]",
		Short: "Play two to four decks against each other",
		Long: "Play two to four decks against each other. Three or four play a free-for-all, unless --alliances is given.\n" +
			"A deck is a file, - for standard input, or a built-in: kylo-ren, rey, gs-villain, gs-hero.",
		Example: "  selfplay match kylo-ren rey --games 10000\n  selfplay match kylo-ren rey --agent mcts,heuristic --games 100\n" +
			"  selfplay match kylo-ren rey --patch 01011.health=12",
		Args: needs(2, "two to four decks"),
		RunE: func(cmd *cobra.Command, args []string) error {
			config := experiments.NewConfig(experiments.Match)
			config.Set("decks", args...)
			return flags.run(cmd, config)
		},
	}
	flags.add(cmd)
	cmd.Flags().Bool("alliances", false, "play the first two decks as a team against the last two")
	return cmd
}
