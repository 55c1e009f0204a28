package experiments

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// An axis is one thing that a sweep changes, and the values that it takes.
type axis struct {
	of     string
	values []value
}

func planSweep(p *planner) {
	base, ok := p.readBase()
	listed := p.required("sweep")
	axes, size := readAxes(listed), 1
	for _, a := range axes {
		if size *= len(a.values); size >= maxRows {
			listed.fault("the grid has over %d points; sweep fewer values, or fewer things at once", maxRows-1)
			return
		}
	}
	if len(axes) == 0 && listed.isMapping() && !p.failed() {
		listed.fault(`the sweep is empty; give it a line like "01011.health: [10, 11, 12]"`)
	}
	if !ok || len(axes) == 0 {
		return
	}
	for point := range size {
		row, stride := base, size
		var names []string
		for _, a := range axes {
			stride /= len(a.values)
			v := a.values[point/stride%len(a.values)]
			if slices.Contains(ruleKeys, plainKey(a.of)) {
				row.Rules = p.setRule(row.Rules, plainKey(a.of), v)
			} else {
				row.Rules = p.addPatch(row.Rules, v, a.of+"="+v.text())
			}
			row.Values, names = append(row.Values, SweepValue{a.of, v.text()}), append(names, a.of+"="+v.text())
		}
		row.Name = strings.Join(names, ", ")
		// Where legality ends is one of a sweep's findings, so it is no fault.
		if len(row.Patches) > len(base.Patches) {
			if problems := p.problems(listed, row.Deck, p.library(row.Rules, 1)); problems != "" {
				p.warn("With %s, %s %s.", row.Name, base.Name, problems)
			}
		}
		p.warnOfIdlePatches(row)
		p.addRow(listed, row)
	}
	p.tryTable()
}

func readAxes(v value) (axes []axis) {
	keys, lists := v.entries()
	for i, key := range keys {
		a := axis{of: key.text()}
		if settings := ruleKeys[:len(ruleKeys)-1]; !strings.Contains(a.of, ".") && !slices.Contains(settings, plainKey(a.of)) {
			key.fault("a sweep changes CODE.FIELD or a setting, and there is no setting %q%s", a.of, hintOrList(a.of, "settings", settings))
			continue
		}
		for _, item := range lists[i].list() {
			if len(a.values) < maxRows {
				a.values = append(a.values, spread(item)...)
			}
		}
		if len(a.values) == 0 {
			key.fault("%s has no values; give a list like [1, 2, 3], or a range like 1..3", a.of)
			continue
		}
		axes = append(axes, a)
	}
	return axes
}

var valueRange = regexp.MustCompile(`^(\d{1,9}) *\.\. *(\d{1,9})$`)

// spread writes out a range like 9..13, as far as a grid could go. Any other value stands for itself.
func spread(v value) (values []value) {
	bounds := valueRange.FindStringSubmatch(v.text())
	if bounds == nil {
		return []value{v}
	}
	low, _ := strconv.Atoi(bounds[1])
	high, _ := strconv.Atoi(bounds[2])
	for n := min(low, high); n <= max(low, high) && len(values) < maxRows; n++ {
		node := *v.node
		node.Value = strconv.Itoa(n)
		values = append(values, v.child(v.key, &node))
	}
	return values
}
