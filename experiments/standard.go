package experiments

import (
	"embed"
	"io/fs"

	"holotable/decks"
)

// standardLists are the built-in field, which standard/build.sh makes with optimize.
//
//go:embed standard/*.txt
var standardLists embed.FS

const standardNote = "The standard decks are computer-built. They are not the tournament field."

func readStandardField(reader *decks.Reader) (field []*decks.Deck, err error) {
	paths, err := fs.Glob(standardLists, "standard/*.txt")
	if err != nil {
		return nil, err
	}
	for _, path := range paths {
		text, err := standardLists.ReadFile(path)
		if err != nil {
			return nil, err
		}
		deck, err := reader.Parse(path, text)
		if err != nil {
			return nil, err
		}
		field = append(field, deck)
	}
	return field, nil
}
