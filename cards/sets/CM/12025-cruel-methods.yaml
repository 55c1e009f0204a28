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

- name: claiming a battlefield that you hold triggers it
  p1: {battlefield: Field = battlefield, play: [It = 12025 (on B)]}
  p2: {play: [B = character]}
  steps:
    - p1: [claim, "yes"]
  expect: {B: damage 1}

- name: a second claim that wins the battlefield back triggers once too
  p1: {play: [A = character, It = 12025 (on B), Tactical Advantage], hand: [Again = 03125], resources: 2}
  p2: {battlefield: Field = battlefield, play: [B = character, "Coup = support; action: take control of battlefield"]}
  steps:
    - p1: [claim, "yes"]
    - p2: use Coup
    - p1: ["yes", play Again, "yes"]
  expect: {B: damage 2, next: p2}
