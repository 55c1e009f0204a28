package cli

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"holotable/cards"
	"holotable/decks"
)

func deckCommand() *cobra.Command {
	cmd := group("deck", "Check, convert and generate deck lists", deckCheckCommand(), deckExportCommand(), deckRandomCommand())
	cmd.Example = "  selfplay deck check my-deck.txt\n  selfplay deck export rey > my-deck.txt"
	return cmd
}

// oneDeck is the argument check of a command that takes one deck.
func oneDeck(cmd *cobra.Command, args []string) error {
	if len(args) != 1 {
		return fmt.Errorf("give one deck: a file, - for standard input, or a built-in one, as in: %s rey", cmd.CommandPath())
	}
	return nil
}

// openDeck opens the library and reads a command's one deck, as the first seat's.
func (f *libraryFlags) openDeck(cmd *cobra.Command, arg string) (*library, *decks.Deck, error) {
	l, err := f.open()
	if err != nil {
		return nil, nil, err
	}
	deck, err := l.loadDeck(cmd, arg, 1)
	return l, deck, err
}

func deckExportCommand() *cobra.Command {
	var flags libraryFlags
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "export DECK",
		Short:   "Write a deck in the deck sites' text or JSON",
		Example: "  selfplay deck export kylo-ren > my-deck.txt\n  selfplay deck export typed.txt --json",
		Args:    oneDeck,
		RunE: func(cmd *cobra.Command, args []string) error {
			l, deck, err := flags.openDeck(cmd, args[0])
			if err != nil {
				return err
			}
			return writeDeck(cmd.OutOrStdout(), l.cards, deck, asJSON)
		},
	}
	flags.addDeckFlags(cmd)
	cmd.Flags().BoolVar(&asJSON, "json", false, "write JSON, not text")
	return cmd
}

func deckRandomCommand() *cobra.Command {
	var flags libraryFlags
	var options decks.GenerateOptions
	var seed uint64
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "random",
		Short:   "Write a random deck of playable cards that is legal at printed points",
		Example: "  selfplay deck random --seed 7 --affiliation villain",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			l, err := flags.open()
			if err != nil {
				return err
			}
			generator, err := decks.NewGenerator(l.cards)
			if err != nil {
				return err
			}
			deck, err := generator.Deck(seed, options)
			if err != nil {
				return err
			}
			return writeDeck(cmd.OutOrStdout(), l.cards, deck, asJSON)
		},
	}
	flags.addCardFlags(cmd)
	cmd.Flags().Uint64Var(&seed, "seed", 1, "the same seed and cards give the same deck")
	cmd.Flags().StringVar(&options.Affiliation, "affiliation", "", "hero, villain or neutral (default any)")
	cmd.Flags().BoolVar(&asJSON, "json", false, "write JSON, not text")
	return cmd
}

func writeDeck(w io.Writer, lib *cards.Library, deck *decks.Deck, asJSON bool) error {
	if asJSON {
		return writeJSON(w, deck.Listing(lib))
	}
	_, err := io.WriteString(w, deck.Text(lib))
	return err
}
