- name: a card a head
  p1: {play: [A = character], hand: [It = 03079], resources: 5}
  p2: {play: [B = character, C = character]}
  steps:
    - p1: [play It]
  expect:
    p1: {hand: 2}

- name: among three players one opponent's undefeated characters count
  p1: {hand: ["03079"], resources: 1}
  p2: {play: [A = character]}
  p3: {play: [B = character, C = character], defeated: [D = character]}
  steps:
    - p1: [play Bounty Postings, pick p3]
  expect:
    p1: {hand: 2}
