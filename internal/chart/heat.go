package chart

import (
	"fmt"
	"image/color"
	"math"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Heat is a grid of percentages, blue above a centre and orange below it.
type Heat struct {
	X, Y          string
	Columns, Rows []string
	// Cells is by row and column. A cell that is NaN is left empty.
	Cells  [][]float64
	Centre float64
}

const nameRoom = 150

// layout sizes the cells and the names. Column names that are wider than a cell stand on end.
func (h Heat) layout() (cell vg.Point, left, top vg.Length, upright bool) {
	for _, name := range h.Rows {
		left = max(left, widthOf(fit(name, nameRoom))+6)
	}
	for _, name := range h.Columns {
		top = max(top, widthOf(fit(name, nameRoom))+6)
	}
	left += 2 * textSize
	cell.X = min(max((wide-left-2*margin)/vg.Length(max(len(h.Columns), 1)), 16), 64)
	cell.Y = min(cell.X, 30)
	if upright = top > cell.X; !upright {
		top = textSize + 6
	}
	return cell, left, top + 2*textSize, upright
}

func (h Heat) size() (width, height vg.Length) {
	cell, left, top, _ := h.layout()
	width = max(narrow, left+cell.X*vg.Length(len(h.Columns))+2*margin)
	return width, top + max(cell.Y*vg.Length(len(h.Rows)), min(widthOf(h.Y), nameRoom)) + 2*margin
}

// Width is how wide the grid is drawn, in points.
func (h Heat) Width() float64 {
	width, _ := h.size()
	return float64(width)
}

func (h Heat) draw(c draw.Canvas) {
	cell, left, top, upright := h.layout()
	origin := vg.Point{X: c.Min.X + left, Y: c.Max.Y - top}
	turned := func(x text.XAlignment, y text.YAlignment) text.Style {
		s := style(x, y)
		s.Rotation = math.Pi / 2
		return s
	}
	c.FillText(style(text.XLeft, text.YTop), vg.Point{X: origin.X, Y: c.Max.Y}, fit(h.X, c.Max.X-origin.X))
	c.FillText(turned(text.XRight, text.YTop), vg.Point{X: c.Min.X, Y: origin.Y}, fit(h.Y, nameRoom))
	for j, name := range h.Columns {
		s := style(text.XCenter, text.YBottom)
		if upright {
			s = turned(text.XLeft, text.YCenter)
		}
		c.FillText(s, vg.Point{X: origin.X + cell.X*(vg.Length(j)+0.5), Y: origin.Y + 4}, fit(name, nameRoom))
	}
	reach := 10.0
	for _, row := range h.Cells {
		for _, value := range row {
			if !math.IsNaN(value) {
				reach = max(reach, math.Abs(value-h.Centre))
			}
		}
	}
	for i, name := range h.Rows {
		y := origin.Y - cell.Y*vg.Length(i)
		c.FillText(style(text.XRight, text.YCenter), vg.Point{X: origin.X - 4, Y: y - cell.Y/2 + 1}, fit(name, nameRoom))
		for j, value := range h.Cells[i] {
			if math.IsNaN(value) {
				continue
			}
			x, s := origin.X+cell.X*vg.Length(j), style(text.XCenter, text.YCenter)
			s.Font.Size = min(textSize, cell.X/2)
			box(c, shade((value-h.Centre)/reach), x+0.4, y-cell.Y+0.4, x+cell.X-0.4, y-0.4)
			c.FillText(s, vg.Point{X: x + cell.X/2, Y: y - cell.Y/2 + 1}, fmt.Sprintf("%.0f", value))
		}
	}
}

// shade runs from orange at -1 to blue at 1, and stays light enough for dark text.
func shade(level float64) color.NRGBA {
	hue := Blue
	if level < 0 {
		hue = Orange
	}
	blend := func(to uint8) uint8 { return uint8(246 + (float64(to)-246)*0.62*math.Abs(level)) }
	return color.NRGBA{blend(hue.R), blend(hue.G), blend(hue.B), 0xff}
}
