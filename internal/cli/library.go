package cli

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"holotable/cards"
	"holotable/decks"
	"holotable/internal/building"
	"holotable/internal/carddb"
	"holotable/internal/script"
	"holotable/internal/textfile"
)

// libraryFlags are the flags that say which cards there are, and which decks
// may be played. A command embeds them, adds one of the three groups, and
// calls open.
type libraryFlags struct {
	cardPaths    []string
	cardDB       string
	patches      []string
	format       string
	allowMissing bool
}

// addCardFlags adds --cards and --card-db.
func (f *libraryFlags) addCardFlags(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&f.cardPaths, "cards", nil, "more card scripts, in a .holo file or a folder at `PATH`; repeatable")
	cmd.Flags().StringVar(&f.cardDB, "card-db", "", "the community card database in `DIR`, for printed text and for newer cards")
}

// addDeckFlags adds --patch and --format too.
func (f *libraryFlags) addDeckFlags(cmd *cobra.Command) {
	f.addCardFlags(cmd)
	cmd.Flags().StringArrayVar(&f.patches, "patch", nil, "change a card's cost, health, points or die, as `[SEAT:]CODE.FIELD=VALUE`; repeatable")
	cmd.Flags().StringVar(&f.format, "format", "any", "the `FORMAT` in which decks must be legal: ARHS, INF, STD, TRI, FFGInf, printed, starter, any, none, or a file")
}

// addPlayFlags adds --allow-missing too.
func (f *libraryFlags) addPlayFlags(cmd *cobra.Command) {
	f.addDeckFlags(cmd)
	cmd.Flags().BoolVar(&f.allowMissing, "allow-missing", false, "let cards without a script play with their dice and no abilities")
}

// A library is what the flags come to.
type library struct {
	cards   *cards.Library // not patched
	db      *carddb.DB     // nil without --card-db
	patches []cards.Patch
	format  *decks.Format
	options decks.CompileOptions
}

func (f *libraryFlags) open() (l *library, err error) {
	l = &library{cards: cards.Builtin(), options: decks.CompileOptions{AllowMissing: f.allowMissing}}
	if f.cardDB != "" {
		if l.db, err = carddb.Open(f.cardDB); err != nil {
			return nil, err
		}
		if l.cards, err = l.db.Extend(l.cards); err != nil {
			return nil, err
		}
	}
	if l.cards, err = withScripts(l.cards, f.cardPaths); err != nil {
		return nil, err
	}
	for _, text := range f.patches {
		patch, err := l.cards.ParsePatch(text)
		if err != nil {
			return nil, err
		}
		l.patches = append(l.patches, patch)
	}
	if l.format, err = decks.LoadFormat(f.format, l.cards); err != nil {
		return nil, err
	}
	return l, nil
}

// withScripts adds the scripts in some files and folders, and checks their building rules.
func withScripts(lib *cards.Library, paths []string) (*cards.Library, error) {
	var scripts []cards.Script
	for _, path := range paths {
		found, err := readScripts(path)
		if err != nil {
			return nil, err
		}
		for _, s := range found {
			if !slices.Contains(scripts, s) {
				scripts = append(scripts, s)
			}
		}
	}
	lib, err := lib.With(scripts...)
	if err != nil || len(scripts) == 0 {
		return lib, err
	}
	for _, f := range lib.All() {
		if _, err := building.Parse(lib.Source(f.Code).Building); err != nil {
			return nil, err
		}
	}
	return lib, nil
}

// readScripts reads a file, or every .holo file in and below a folder.
func readScripts(root string) (scripts []cards.Script, err error) {
	paths := []string{root}
	if info, err := os.Stat(root); err == nil && info.IsDir() {
		paths = nil
		err := fs.WalkDir(os.DirFS(root), ".", func(path string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && strings.EqualFold(filepath.Ext(path), ".holo") && entry.Name()[0] != '.' {
				paths = append(paths, filepath.Join(root, path))
			}
			return err
		})
		if err != nil {
			return nil, fmt.Errorf("%s: %w", root, err)
		}
		if paths == nil {
			return nil, fmt.Errorf("%s: the folder has no .holo files", root)
		}
	}
	for _, path := range paths {
		text, err := textfile.Load(path, script.MaxFileSize)
		if err != nil {
			return nil, err
		}
		scripts = append(scripts, cards.Script{Name: filepath.Clean(path), Text: text})
	}
	return scripts, nil
}

// forSeat is the library with the patches of one seat, counting from 1.
func (l *library) forSeat(seat int) *cards.Library {
	if len(l.patches) == 0 {
		return l.cards
	}
	return l.cards.Patched(seat, l.patches...)
}

// loadDeck reads one seat's deck, and tells standard error what it assumed.
func (l *library) loadDeck(cmd *cobra.Command, arg string, seat int) (*decks.Deck, error) {
	reader := decks.NewReader(l.forSeat(seat), l.format)
	reader.Stdin = cmd.InOrStdin()
	deck, err := reader.Load(arg)
	if err != nil {
		return nil, err
	}
	for _, text := range deck.Assumed {
		fmt.Fprintf(cmd.ErrOrStderr(), "%s: %s\n", arg, text)
	}
	return deck, nil
}
