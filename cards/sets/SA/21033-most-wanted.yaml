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
