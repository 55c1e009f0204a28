package building

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"holotable/internal/ir"
	"holotable/internal/script"
	"holotable/internal/suggest"
)

const maxNumber = 99

// Parse reads the lines of a "building:" block.
func Parse(lines []*script.Line) (*Rules, error) {
	rules := &Rules{}
	for _, line := range lines {
		if len(line.Block) > 0 {
			return nil, line.Block[0].Errorf(0, "nothing belongs under a building rule; line this up with line %d", line.Number)
		}
		p := &parser{line: line, words: wordPattern.FindAllStringIndex(line.Text, -1)}
		p.rule(rules)
		if p.peek() != "" {
			p.expected("the end of the line")
		}
		if p.err != nil {
			return nil, p.err
		}
	}
	return rules, nil
}

var wordPattern = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|\S+`)

// A parser reads one line. After its first fault it sees no more words.
type parser struct {
	line  *script.Line
	words [][]int // where each unread word starts and ends
	err   error
}

func (p *parser) peek() string {
	if len(p.words) == 0 {
		return ""
	}
	return p.line.Text[p.words[0][0]:p.words[0][1]]
}

func (p *parser) offset() int {
	if len(p.words) == 0 {
		return len(p.line.Text)
	}
	return p.words[0][0]
}

func (p *parser) accept(words ...string) bool {
	found := slices.Contains(words, p.peek())
	if found {
		p.words = p.words[1:]
	}
	return found
}

func (p *parser) expected(what string, near ...string) {
	found, hint := "the end of the line", ""
	if word := p.peek(); word != "" {
		found, hint = strconv.Quote(word), suggest.Hint(word, near)
	}
	if p.err == nil {
		p.err = p.line.Errorf(p.offset(), "expected %s, not %s%s", what, found, hint)
	}
	p.words = nil
}

func (p *parser) oneOf(words ...string) string {
	word := p.peek()
	if !p.accept(words...) {
		p.expected(strings.Join(words, " or "), words...)
		return ""
	}
	return word
}

func (p *parser) number() int {
	n, err := strconv.Atoi(p.peek())
	if err != nil || n < 1 || n > maxNumber {
		p.expected("a number from 1 to " + strconv.Itoa(maxNumber))
		return 0
	}
	p.words = p.words[1:]
	return n
}

func (p *parser) quoted() (string, bool) {
	text, err := strconv.Unquote(p.peek())
	if err != nil {
		return "", false
	}
	p.words = p.words[1:]
	return text, true
}

func (p *parser) rule(r *Rules) {
	switch p.oneOf("require", "allow", "discount", "mix", "extra", "aside") {
	case "require":
		p.requirement(r)
	case "allow":
		r.Allows = append(r.Allows, Allowance{p.quota(), p.ignoring()})
	case "discount":
		r.Discounts = append(r.Discounts, Discount{p.number(), p.filter(), p.guard()})
	case "mix":
		if p.accept("allies") {
			r.MixAllies = true
		} else {
			r.Mixes = append(r.Mixes, Mix{p.filter(), p.guard()})
		}
	case "extra":
		p.extra(&r.Extra)
	case "aside":
		r.Asides = append(r.Asides, p.quota())
	}
}

func (p *parser) requirement(r *Rules) {
	switch {
	case p.accept("format"):
		var ok bool
		if r.Format, ok = p.quoted(); !ok {
			p.expected("a kind of format in double quotes")
		}
	case p.accept("at"):
		p.oneOf("most")
		r.Sets = p.number()
		p.oneOf("sets", "set")
	default:
		r.Requires = append(r.Requires, p.condition("team", "deck"))
	}
}

func (p *parser) extra(e *Extra) {
	n := p.number()
	switch p.oneOf("cards", "card", "copies", "copy", "plots", "plot", "battlefields", "battlefield") {
	case "cards", "card":
		e.Cards += n
	case "copies", "copy":
		e.Copies += n
	case "plots", "plot":
		e.Plots += n
	default:
		e.Battlefields += n
	}
}

func (p *parser) quota() Quota {
	q := Quota{Most: Unlimited}
	if p.accept("up") {
		p.oneOf("to")
		q.Most = p.number()
	}
	q.Different = p.accept("different")
	q.Filter = p.filter()
	return q
}

func (p *parser) ignoring() (ignored ir.Flags) {
	p.oneOf("ignoring")
	for more := true; more; more = p.accept("and") {
		if p.oneOf("affiliation", "color") == "color" {
			ignored |= ir.Colors
		} else {
			ignored |= ir.Affiliations
		}
	}
	return ignored
}

func (p *parser) guard() *Condition {
	if !p.accept("if") {
		return nil
	}
	return new(p.condition("team"))
}

func (p *parser) condition(zones ...string) (c Condition) {
	switch {
	case p.accept("all"):
		c.Amount = All
	case p.accept("none"):
		c.Amount = None
	case !strings.ContainsAny(p.peek(), "0123456789"):
		p.expected("all, none or a number", "all", "none", "format")
	default:
		c.Amount = Amount(p.number())
	}
	p.oneOf("of")
	if p.oneOf(zones...) == "deck" {
		c.Zone = Deck
	}
	c.Filter = p.filter()
	if p.accept("sharing") {
		p.oneOf("color")
		c.Relation = SharingColor
	} else if p.accept("different") {
		c.Relation = Different
	}
	return c
}

var afterFilter = []string{"", "if", "ignoring", "sharing", "different"}

func (p *parser) filter() (f Filter) {
	start := p.offset()
	for !slices.Contains(afterFilter, p.peek()) {
		term := []test{p.test()}
		for p.accept("or") {
			term = append(term, p.test())
		}
		f.terms = append(f.terms, term)
	}
	f.text = strings.TrimSpace(p.line.Text[start:p.offset()])
	return f
}

func (p *parser) test() test {
	t := test{not: p.accept("not")}
	if title, ok := p.quoted(); ok {
		key := ir.KeyOfTitle(title)
		t.passes = func(c Card) bool { return c.Title == key }
		return t
	}
	trait, isTrait := ir.TraitNamed(p.peek())
	switch {
	case isTrait && trait.Flags&ir.Keywords == 0:
		p.words = p.words[1:]
		t.passes = func(c Card) bool { return c.Traits.Shares(trait) }
	case p.accept("self"):
		t.passes = func(c Card) bool { return c.Self }
	case p.accept("other"):
		t.passes = func(c Card) bool { return !c.Self }
	case p.accept("points"):
		p.oneOf(">=")
		least := p.number()
		t.passes = func(c Card) bool { return c.Points >= least }
	default:
		p.expected("a trait, a title in double quotes, self, other or points", slices.Concat(ir.TraitNames(), afterFilter[1:])...)
	}
	return t
}
