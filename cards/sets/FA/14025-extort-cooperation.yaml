- name: its die is its own player's, and piles resources on it
  p1: {play: [Boss = yellow character, Extort Cooperation (on Mark)], resources: 1, pool: [+1R]}
  p2: {play: [Mark = red character]}
  turn: p2
  luck: [Extort Cooperation 3R1]
  steps:
    - p2: activate Mark
    - p1: [resolve Extort Cooperation 3R1, pick +1R]
  expect: {Extort Cooperation: resources 4, p1: {resources: 0}}

- name: it buys the character with its tokens and upgrades, and sheds the buyer's downgrades
  source: Clarifications, Extort Cooperation
  p1: {play: [Boss = yellow character, Extort Cooperation (resources 8 on Mark), Hex = downgrade (on Mark)]}
  p2: {play: [Mark = red character points 7 (damage 2 shields 1), Gun = upgrade (on Mark), Scout = red character]}
  steps:
    - p1: use Extort Cooperation
  expect:
    Mark: controller p1 damage 2 shields 1
    Gun: controller p1 on Mark
    p1: {resources: 0, discard: [Extort Cooperation, Hex]}

- name: an elite character costs its elite points
  p1: {play: [Boss = yellow character, Extort Cooperation (resources 8 on Mark)], resources: 5}
  p2: {play: [Mark = unique red character points 7/9 die 1R 1R 1R 1R 1R 1R (elite)]}
  steps:
    - lacks: [use Extort Cooperation]

- name: buying the last character wins
  p1: {play: [Boss = yellow character, Extort Cooperation (resources 7 on Mark)]}
  p2: {play: [Mark = red character points 7]}
  steps:
    - p1: use Extort Cooperation
  expect: {winner: p1}

- name: a character made elite during the game keeps its lower price
  p1: {play: [Boss = yellow character, Extort Cooperation (resources 7 on Mark)]}
  p2: {play: [Mark = red character trooper points 7/9 die 1R 1R 1R 1R 1R 1R, B = character], hand: [Drill = 02125], resources: 3}
  turn: p2
  steps:
    - p2: play Drill
    - p1: use Extort Cooperation
  expect: {Mark: controller p1 elite}
