- name: a claim that also takes control triggers once
  source: Clarifications, Commander Pyre and Cruel Methods
  p1: {play: [Commander Pyre]}
  p2: {battlefield: Field = battlefield}
  steps:
    - p1: [claim, "yes"]
  expect: {Pawn2: damage 1, next: p2}

- name: claiming your own battlefield triggers it, and it may be declined
  p1: {play: [Commander Pyre], battlefield: Field = battlefield}
  steps:
    - p1: [claim, "no"]
  expect: {Pawn2: damage 0, next: p2}

- name: taking control by an effect triggers it, and the opponent's claim does not
  p1: {play: [Commander Pyre, "Coup = support; action: take control of battlefield"]}
  p2: {battlefield: Field = battlefield}
  steps:
    - p1: [use Coup, "yes"]
    - p2: claim
  expect: {Pawn2: damage 1, next: p1}

- name: a second claim that wins the battlefield back triggers once too
  source: Clarifications, Commander Pyre and Cruel Methods
  p1: {play: [Commander Pyre, Tactical Advantage], hand: [Again = 03125], resources: 2}
  p2: {battlefield: Field = battlefield, play: [B = character, "Coup = support; action: take control of battlefield"]}
  steps:
    - p1: [claim, "yes"]
    - p2: use Coup
    - p1: ["yes", play Again, "yes"]
  expect: {B: damage 2, next: p2}

- name: taking a battlefield that you hold already triggers nothing
  p1: {play: [Pyre = 12020], hand: [It = 11129], battlefield: Field = battlefield}
  steps:
    - p1: play It
  expect: {Pawn2: damage 0, next: p1 extra}

- name: a battlefield that an opponent hands over triggers it
  turn: p2
  p1: {play: [Pyre = 12020]}
  p2: {play: [B = character, Team = 15022], battlefield: Field = battlefield}
  steps:
    - p2: [activate Team, "no", "yes"]
    - p1: "yes"
  expect: {B: damage 1}
