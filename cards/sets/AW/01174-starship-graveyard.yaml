- name: puts a discarded support or upgrade on top of the deck
  p1: {battlefield: Starship Graveyard, discard: [A = support cost 1, B = upgrade cost 1, C = event cost 1], deck: [5x Filler]}
  p2: {discard: [D = support cost 1]}
  steps:
    - p1: [claim, ability Starship Graveyard]
    - offers: [pick A, pick B]
    - p1: pick B
    - p2: pass
  expect:
    p1: {hand: [B, Filler, Filler, Filler, Filler], discard: [A, C]}

- name: an opponent who claims it chooses from their own pile, and a downgrade is no choice
  turn: p2
  p1: {battlefield: It = 01174, discard: [Mine = upgrade]}
  p2: {discard: [Tank = support, Curse = downgrade], deck: []}
  steps:
    - p2: [claim, ability It]
  expect: {p2: {deck: [Tank], discard: [Curse]}, Mine: in discard}
