- name: it needs a bounty hunter
  p1: {hand: [Most Wanted], resources: 1}
  steps:
    - lacks: [play Most Wanted]

- name: activating costs a card of their choice
  p1: {play: [Major = red character, Most Wanted (on Foe)]}
  p2: {play: [Foe = red character], hand: [Junk = event, Gem = event]}
  turn: p2
  steps:
    - p2: activate Foe
    - p1: "yes"
    - p2: pick Junk
  expect: {p2: {discard: [Junk]}}

- name: an activation that you cause costs them nothing
  p1: {play: [Hunter = character bounty-hunter, 21033 (on Foe), "Bait = support; action: activate one of opponent.characters"]}
  p2: {play: [Foe = character die 1R 1R 1R 1R 1R 1R], hand: [Dodge]}
  steps:
    - p1: use Bait
  expect: {Foe: exhausted, p2: {hand: [Dodge]}, next: p2}
