- name: an event among the top three is played
  p1: {play: [Major = red character unique], hand: [Contingency Plan]}
  p2: {deck: [Hut = support, Tank = support vehicle die 1MD 2RD 1Sh 1R 3ID -, "Con = event; play: gain 1 resource", Junk = event]}
  steps:
    - p1: [play Contingency Plan, pick p2, "yes"]
  expect: {p1: {resources: 1}, p2: {deck: [Hut, Tank, Junk], discard: [Con]}}

- name: it needs a unique red character
  p1: {play: [Major = red character], hand: [Contingency Plan]}
  steps:
    - p1: play Contingency Plan
  expect: {next: p2}

- name: an empty deck cannot be chosen
  p1: {play: [A = unique red character], hand: [It = 21064], deck: [Tank = support]}
  p2: {deck: [], hand: [Filler]}
  steps:
    - p1: play It
  expect: {p2: {sees: [Tank]}}

- name: an opponent's short deck gives its event, which you pay for
  p1: {play: [Boss = unique red character], hand: [Contingency Plan], resources: 1}
  p2: {deck: [Hut = support, "Con = event cost 1; play: draw 2"]}
  steps:
    - p1: [play Contingency Plan, pick p2, "yes"]
  expect: {p1: {hand: 2, resources: 0}, p2: {deck: [Hut], discard: [Con]}}
