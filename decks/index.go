package decks

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"holotable/cards"
	"holotable/internal/names"
	"holotable/internal/suggest"
)

// An index finds cards and sets by what a list calls them.
type index struct {
	lib        *cards.Library
	byName     map[string][]*cards.Facts // every printing, by folded title and by folded full name
	byPosition map[position]*cards.Facts
	sets       map[string]string // codes, by folded code and name
	spellings  []string          // the keys of byName, once a suggestion needs them
}

type position struct {
	set    string
	number int
}

// translatedSets are set names in Spanish, French, German and Italian. A name
// that is not here is worked out from the cards listed under it.
var translatedSets = map[string][]string{
	"AW":   {"Despertares", "Le Réveil", "Erwachen", "Risvegli"},
	"SoR":  {"Espíritu de rebelión", "L'Âme de la Rébellion", "Geist der Rebellion", "Spirito della Ribellione"},
	"EaW":  {"El imperio en guerra", "L'Empire en guerre", "Imperium im Krieg", "Impero in guerra"},
	"LEG":  {"Legados", "Héritages", "Vermächtnisse", "Eredità"},
	"RIV":  {"Rivales", "Rivaux", "Rivalen", "Rivali"},
	"WotF": {"El camino de la Fuerza", "La Voie de la Force", "Weg der Macht", "La via della Forza"},
	"AtG":  {"A través de la galaxia", "À travers la galaxie", "Durch die Galaxis", "Attraverso la galassia"},
	"CONV": {"Convergencia", "Konvergenz", "Convergenza"},
	"AoN":  {"Aliados por necesidad", "Alliés de circonstance"},
	"SoH":  {"Chispa de esperanza", "Étincelle d'espoir", "Funke der Hoffnung", "Scintilla di speranza"},
	"CM":   {"Misiones encubiertas", "Missions secrètes", "Verdeckte Missionen", "Missioni segrete"},
}

func newIndex(lib *cards.Library) *index {
	x := &index{lib, map[string][]*cards.Facts{}, map[position]*cards.Facts{}, map[string]string{}, nil}
	for _, f := range lib.All() {
		title := names.Fold(f.Title)
		x.byName[title] = append(x.byName[title], f)
		if full := title + names.Fold(f.Subtitle); full != title {
			x.byName[full] = append(x.byName[full], f)
		}
		x.byPosition[position{f.Set, f.Position}] = f
	}
	delete(x.byName, "")
	for _, set := range lib.Sets() {
		for _, name := range append([]string{set.Code, set.Name}, translatedSets[set.Code]...) {
			x.sets[names.Fold(name)] = set.Code
		}
	}
	return x
}

// code finds a card by its code, also as a spreadsheet leaves it, without the leading zero.
func (x *index) code(text string) *cards.Facts {
	upper := strings.ToUpper(text)
	codes := []string{text, upper}
	if _, err := strconv.Atoi(text); err == nil {
		codes = append(codes, "0"+text, text+"A")
	}
	for _, code := range codes {
		if f, ok := x.lib.Facts(cards.Code(code)); ok {
			return f
		}
	}
	return nil
}

// named lists every printing that a code or a name can mean.
func (x *index) named(text string) []*cards.Facts {
	if f := x.code(text); f != nil {
		return []*cards.Facts{f}
	}
	return x.byName[names.Fold(text)]
}

// nearest lists the printings of the name that is closest to a misspelt one.
func (x *index) nearest(text string) []*cards.Facts {
	key := names.Fold(text)
	if key == "" || len(key) > maxLineSize/10 {
		return nil
	}
	if x.spellings == nil {
		x.spellings = slices.Sorted(maps.Keys(x.byName))
	}
	meant, _ := suggest.Closest(key, x.spellings)
	return x.byName[meant]
}
