import { words, type SentenceRules } from '../sentence-rules.ts';

export const sentences: SentenceRules = {
  leading: words(`
    např tj tzv tzn resp popř příp mj cca vč viz srov ing mgr bc mudr judr phdr rndr mvdr paeddr
    doc prof dr p pí sv ul nám tř gen plk kpt por angl něm lat zejm max min písm zák vyhl ev event
    fa př tzv`),
  numbering: words('č čl odst str s obr tab kap sv roč tel čj čp pol r st ust pozn'),
  trailing: words(`
    atd apod aj atp sb tis mil mld hod sek stol spol kol ph.d csc drsc ml st pozn tel obr tab`),
  openers: words(`
    a ale to ten ta tento tato toto tyto on ona oni my já vy je jsou byl byla bylo v ve na do od po
    pro při z ze s se k o u za pokud když jestliže protože pak poté potom proto jak co kde kdo proč
    tam zde další každý všechny`),
  lettered: words('příloha příloze typ typu třída třídy část bod vitamin ventil skupina'),
  beforeOrdinal: words('dne v ve od do ze z k ke na po před za o při'),
  afterOrdinal: words('května století'),
};
