- name: a claim that also takes control triggers once
  source: Clarifications, Commander Pyre and Cruel Methods
  p1: {play: [Cruel Methods (on Foe)]}
  p2: {play: [Foe = character, Other = character], battlefield: Field = battlefield}
  steps:
    - p1: [claim, "yes"]
  expect: {Foe: damage 1, next: p2}

- name: taking control triggers it, it may be declined, and the opponent's claim does nothing
  p1: {play: [Cruel Methods (on Foe), "Coup = support; action: take control of battlefield"]}
  p2: {play: [Foe = character], battlefield: Field = battlefield}
  steps:
    - p1: [use Coup, "no"]
    - p2: claim
  expect: {Foe: damage 0, next: p1}
