# The subtypes that the arh reference gives to characters printed without them.

- name: the characters from Ackbar to Dark Advisor have their subtypes
  source: arh errata, Character subtypes
  p1:
    aside:
      - Ackbar = 01027
      - Anakin = 06001
      - Ventress = 02009
      - Aurra = 02018
      - Bala-Tik = 01019
      - Baze = 02026
      - Bazine = 03016
      - Bib = 05018
      - Bossk = 03017
      - Bane = 03018
      - Phasma AW = 01001
      - Phasma TPG = 04002
      - Chewbacca = 02043
      - Chirrut = 02035
      - Ciena = 03001
      - Dooku = 01009
      - Dark Advisor = 05001
  steps:
    - p1: pass
  expect:
    Ackbar: leader
    Anakin: apprentice
    Ventress: apprentice
    Aurra: bounty-hunter
    Bala-Tik: leader, scoundrel
    Baze: guard
    Bazine: advisor
    Bib: advisor
    Bossk: bounty-hunter
    Bane: bounty-hunter
    Phasma AW: leader, trooper
    Phasma TPG: leader, trooper
    Chewbacca: wookiee, scoundrel
    Chirrut: guard
    Ciena: pilot
    Dooku: sith
    Dark Advisor: advisor

- name: the characters from Vader AW to Hera have their subtypes
  source: arh errata, Character subtypes
  p1:
    aside:
      - Vader AW = 01010
      - Vader SoR = 02010
      - Death Trooper = 02001
      - Krennic = 02003
      - Ezra = 03038
      - Finn = 01045
      - Stormtrooper = 01002
      - FN-2199 = 02002
      - Gamorrean = 03019
      - Grievous = 01003
      - Hux = 03002
      - Rieekan = 03024
      - Veers = 01004
      - Grand Inquisitor = 03011
      - Guavian = 02019
      - Han = 01046
      - Hera = 03025
  steps:
    - p1: pass
  expect:
    Vader AW: sith
    Vader SoR: apprentice, sith
    Death Trooper: trooper
    Krennic: leader
    Ezra: scavenger
    Finn: scoundrel
    Stormtrooper: trooper
    FN-2199: trooper
    Gamorrean: guard
    Grievous: leader
    Hux: leader
    Rieekan: leader
    Veers: leader
    Grand Inquisitor: inquisitor
    Guavian: scoundrel
    Han: scoundrel
    Hera: leader, pilot, spectre

- name: the characters from Hired Gun to Lobot have their subtypes
  source: arh errata, Character subtypes
  p1:
    aside:
      - Hired Gun = 01047
      - Hondo = 05065
      - IG-88 = 02020
      - Jabba = 01020
      - Jango = 01021
      - Jawa Scavenger = 06004
      - Acolyte = 02034
      - Instructor = 03032
      - Jyn = 02044
      - K-2SO = 03026
      - Kallus = 05010
      - Kanan = 03033
      - Kylo AW = 01011
      - Kylo TPG = 04001
      - Lando = 03039
      - Leia = 01028
      - Lobot = 06002
  steps:
    - p1: pass
  expect:
    Hired Gun: scoundrel
    Hondo: pirate, scoundrel
    IG-88: bounty-hunter, droid
    Jabba: leader, scoundrel
    Jango: bounty-hunter
    Jawa Scavenger: jawa, scavenger
    Acolyte: apprentice
    Instructor: jedi
    Jyn: scoundrel
    K-2SO: droid
    Kallus: leader, trooper
    Kanan: jedi, spectre
    Kylo AW: apprentice
    Kylo TPG: apprentice
    Lando: scoundrel
    Leia: leader
    Lobot: advisor

- name: the characters from Luke AW to Qui-Gon have their subtypes
  source: arh errata, Character subtypes
  p1:
    aside:
      - Luke AW = 01035
      - Luke LEG = 05031
      - Luminara = 02036
      - Mace = 03034
      - MagnaGuard = 03003
      - Maul = 05002
      - Maz = 02045
      - Mothma = 02027
      - Nightsister = 01012
      - Obi-Wan = 02037
      - Smuggler = 02046
      - Padawan = 01036
      - Padme = 01048
      - Palpatine = 02011
      - Poe AW = 01029
      - Poe TPG = 04025
      - Qui-Gon = 01037
  steps:
    - p1: pass
  expect:
    Luke AW: jedi
    Luke LEG: apprentice
    Luminara: jedi, leader
    Mace: jedi, leader
    MagnaGuard: droid, guard
    Maul: scavenger, sith
    Maz: scoundrel
    Mothma: leader
    Nightsister: witch
    Obi-Wan: jedi
    Smuggler: scoundrel
    Padawan: apprentice
    Padme: leader
    Palpatine: leader, sith
    Poe AW: pilot
    Poe TPG: leader, pilot
    Qui-Gon: jedi

- name: the characters from Quinlan to Wookiee Warrior have their subtypes
  source: arh errata, Character subtypes
  p1:
    aside:
      - Quinlan = 03008
      - Commando = 02028
      - Rebel Trooper = 01030
      - Rey AW = 01038
      - Rey TPG = 04024
      - Rookie = 03027
      - Rose = 05040
      - Royal Guard = 02012
      - Sabine = 03040
      - Servant = 03009
      - Seventh Sister = 03010
      - Temmin = 02029
      - Thrawn = 03004
      - TIE Pilot = 02004
      - Tusken = 01022
      - Unkar = 02021
      - Wookiee Warrior = 03041
  steps:
    - p1: pass
  expect:
    Quinlan: apprentice
    Commando: trooper
    Rebel Trooper: trooper
    Rey AW: scavenger
    Rey TPG: apprentice
    Rookie: pilot
    Rose: engineer
    Royal Guard: guard
    Sabine: spectre
    Servant: scavenger
    Seventh Sister: inquisitor
    Temmin: pilot
    Thrawn: leader
    TIE Pilot: pilot
    Tusken: scavenger
    Unkar: scavenger
    Wookiee Warrior: wookiee, trooper
