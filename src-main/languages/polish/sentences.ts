import { words, type SentenceRules } from '../sentence-rules.ts';

export const sentences: SentenceRules = {
  leading: words(`
    np tj tzn tzw m.in ok ang niem łac prof dr hab inż mgr doc ks św gen płk kpt ul al pl woj im
    por zob wg ds dot ew max maks min śr temp`),
  numbering: words('nr art ust pkt poz par rozdz rys tab str s tel t cz godz lit zał ryc'),
  trailing: words(`
    itd itp r w tys mln mld zł gr szt godz sek o.o s.a sp jw ww br proc etc`),
  openers: words(`
    a ale to ten ta te on ona oni my ja jest są był była było w we na do od po dla przy z ze o
    za jeśli jeżeli gdy kiedy aby następnie potem dlatego jak co gdzie nie należy każdy
    wszystkie`),
  lettered: words(`
    załącznik załączniku typ typu klasa klasy część punkt witamina zawór grupa`),
};
