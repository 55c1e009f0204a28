- name: an opposing character's activation lets it activate, but no support's
  p1: {play: [Imperial Checkpoint]}
  p2: {play: [Jet = support die 1R 1R 1R 1R 1R 1R]}
  steps:
    - p1: activate Pawn1
    - p2: activate Jet
    - p1: pass
    - p2: activate Pawn2
    - p1: yes
  expect:
    Imperial Checkpoint: exhausted
    p1: {pool: 1}
    next: p1

- name: it follows who activates, not whose character it is
  p1: {play: [Mine = character, Imperial Checkpoint], hand: ["Bait = event; play: activate opponent.characters"]}
  p2: {hand: ["Trick = event; play: activate opponent.characters"]}
  steps:
    - p1: play Bait
    - p2: play Trick
    - p1: yes
  expect:
    Imperial Checkpoint: exhausted
    p1: {pool: 1}
