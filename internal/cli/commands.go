package cli

import "github.com/spf13/cobra"

func selfplayCommands() []*cobra.Command {
	return []*cobra.Command{
		deckCommand(),
		cardsCommand(),
	}
}
