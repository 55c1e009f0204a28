- name: both hands are shown, and each plays from the other's
  p1: {play: [Kallus], hand: ["Gift = event; play: gain 1 resource"]}
  p2: {hand: ["Con = event; play: draw 1", Hut = support]}
  steps:
    - p1: [use Kallus, "yes"]
    - p2: "yes"
  expect: {Pawn2: damage 1, p1: {hand: 1, discard: [Gift]}, p2: {resources: 1, discard: [Con]}}

- name: an empty hand cannot be revealed
  p1: {play: [Kallus]}
  p2: {hand: [Junk = event]}
  steps:
    - p1: use Kallus
  expect: {Pawn2: damage 0, next: p2}

- name: one reveal of a hand triggers him once, though Anticipation interrupts it
  p1: {play: ["21059"], hand: [Filler]}
  p2: {hand: [Hut = support, Anticipation, Barn = support]}
  steps:
    - p1: use Kallus
    - p2: "yes"
  expect: {Pawn2: damage 1, next: p2}

- name: a card that you detect sets him off
  p1: {play: [K = 21059, Eye = character; Detect]}
  p2: {hand: [Hut = support]}
  steps:
    - p1: activate Eye
  expect: {Pawn2: damage 1}
