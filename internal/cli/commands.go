package cli

import "github.com/spf13/cobra"

func selfplayCommands() []*cobra.Command {
	return []*cobra.Command{
		demoCommand(),
		matchCommand(),
		runCommand(),
		gauntletCommand(),
		compareCommand(),
		impactCommand(),
		optimizeCommand(),
		screenCommand(),
		teamsCommand(),
		updateCommand(),
		recheckCommand(),
		replayCommand(),
		analyzeCommand(),
		benchCommand(),
		deckCommand(),
		cardsCommand(),
		trainCommand(),
	}
}
