// Paradigms and agreement in the Romance languages.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { inflect } from '../../src-main/languages/inflect.ts';
import { languageOf } from '../../src-main/languages/registry.ts';
import { locateTerms } from '../../src-main/terms/locate.ts';
import { inflectTerm } from '../../src-main/terms/matching.ts';
import { recogniseTerms } from '../../src-main/terms/recognise.ts';
import { conceptSource } from '../../src-main/terms/source.ts';
import { plainSegment } from '../../src-main/text/segment.ts';
import { splice } from '../../src-main/text/splice.ts';

const rowsOf = (table) =>
  table
    .trim()
    .split('\n')
    .map((row) => row.split('|').map((cell) => cell.trim()));

/** A term, then the other forms that are offered. */
const NOUNS = {
  fr: `cheval | chevaux
    base de données relationnelle | bases de données relationnelles
    nouvel écrou borgne | nouveaux écrous borgnes
    chef d'équipe | chefs d'équipe
    Banque centrale (BC) | Banques centrales (BC)
    sous-réseau | sous-réseaux
    hyperturbinateur | hyperturbinateurs
    work item | work items
    données personnelles`,
  es: `luz | luces
    orden de compra abierta | órdenes de compra abierta
    tipo de cambio | tipos de cambio
    imagen digital | imágenes digitales
    workflow | workflows
    análisis`,
  it: `valvola di sicurezza | valvole di sicurezza
    banca centrale | banche centrali
    uovo | uova
    workflow`,
  pt: `botão azul | botões azuis
    ordem de produção | ordens de produção`,
  ro: `supapă închisă | supape închise | supapa închisă | supapele închise | supapei închise | supapelor închise
    robinet | robinete | robinetul | robinetele | robinetului | robinetelor`,
};

/** A term, then texts that hold it. */
const FOUND = {
  fr: `écrou | Serrez l’écrou. | Les écrous
    mettre à jour | Ne mettez pas à jour le pilote. | Il est mis à jour.
    se connecter | Connectez-vous.
    nœud | deux noeuds
    utilisateur | une utilisatrice
    vanne (n.f.) | les vannes`,
  es: `cerrar | Ciérrela. | Para cerrarlos | Se cerró.
    iniciar sesión | Inicie la sesión.
    tipo de documento | los tipos de documentos`,
  it: `chiudere | Chiudila. | Per chiuderlo | È stata chiusa.
    utente | dell'utente | gli utenti`,
  'pt-BR': `fechar | Para fechá-lo | Feche-a.
    informação | as informações`,
  ro: `a închide | Închideți-l. | Închideţi uşa.
    țeavă | țevile | ţevii`,
};

/** A text with the place in brackets, a term, and the repaired text. */
const REPAIRS = {
  fr: `Le joint du [robinet] fuit. | vanne | Le joint de la vanne fuit.
    Le joint de la [vanne] fuit. | écrou | Le joint de l'écrou fuit.
    Le joint de l’[écrou] fuit. | robinet | Le joint du robinet fuit.
    Pensez à l'[écrou]. | hublot | Pensez au hublot.
    L'[entrée] est obligatoire. | saisie | La saisie est obligatoire.
    Types d'[opérations] disponibles | mouvement | Types de mouvements disponibles
    Le jour de [référence saisi] | date de référence | La date de référence saisie
    Le [document de facturation] ouvert | pièce de décompte | La pièce de décompte ouverte
    Voir [tous les frais]. | dépense | Voir toutes les dépenses.
    Lancez la mise à [jour]. | chargement | Lancez le chargement.
    [Afficher les frais] | dépense | Afficher les dépenses
    [Choisissez Sauvegarder]. | enregistrer | Choisissez Enregistrer.
    Le taux [réduit du calcul] de la prime | calcul des primes | Le taux réduit du calcul des primes
    Nom du champ de [base de données] | zone de base de données | Nom de la zone de base de données
    La [devise] de la pièce | devise du document | La devise du document
    Fermez [le robinet]. | vanne | Fermez la vanne.
    La [vanne] est ouverte et doit être fermée. | robinet | Le robinet est ouvert et doit être fermé.
    La [vanne] est ouverte et la pompe est arrêtée. | robinet | Le robinet est ouvert et la pompe est arrêtée.
    La [vanne], dont la tige est usée, reste fermée. | robinet | Le robinet, dont la tige est usée, reste fermé.
    L'une des [vannes] est bloquée. | robinet | L'un des robinets est bloqué.
    Cette [vanne] est plus grande que celle du bac. | robinet | Ce robinet est plus grand que celui du bac.
    La [vanne] est-elle fermée ? | robinet | Le robinet est-il fermé ?
    La [vanne] fuit. Elle doit être changée. | robinet | Le robinet fuit. Il doit être changé.
    Cette nouvelle [vanne] verte n'a pas été fermée. | écrou | Ce nouvel écrou vert n'a pas été fermé.
    Tous les [champs] sélectionnés et actifs sont supprimés. | zone | Toutes les zones sélectionnées et actives sont supprimées.
    Ouvrez son [dossier], dans lequel tout se trouve. | archive | Ouvrez son archive, dans laquelle tout se trouve.
    Le [fichier] que vous avez créé est ouvert. | liste | La liste que vous avez créée est ouverte.
    L'un des [champs] de la table est vide. | zone | L'une des zones de la table est vide.
    Le nom du [champ] est long. | zone | Le nom de la zone est long.
    Choisissez un [fichier] et supprimez-le. | liste | Choisissez une liste et supprimez-la.
    Si la [liste] est vide, elle est ignorée. | tableau | Si le tableau est vide, il est ignoré.
    Si le [tableau] est vide, il faut attendre. | liste | Si la liste est vide, il faut attendre.
    Le [renseignement] est enregistré. | données | Les données sont enregistrées.
    Veillez à ne pas [sauvegarder] avant de [partir]. | enregistrer | Veillez à ne pas enregistrer avant de [partir].
    Ne [sauvegardez] pas. | enregistrer | N'enregistrez pas.
    Les listes sont [actualisées]. | mettre à jour | Les listes sont mises à jour.
    La zone est [obligatoire]. | requis | La zone est requise.
    [Vérifier] le processus | vérification | Vérification du processus
    Vous pouvez [modifier] les éléments. | modification | Vous pouvez effectuer la modification des éléments.
    Un outil pour le [traitement] des données | traiter | Un outil pour traiter les données`,
  es: `La [válvula] en la que está montado es nueva. | grifo | El grifo en el que está montado es nuevo.
    Esta [válvula] es mayor que la del depósito. | grifo | Este grifo es mayor que el del depósito.
    El [cuarto] está vacío. | aula | El aula está vacía.
    La junta del [grifo] gotea. | válvula | La junta de la válvula gotea.
    Vaya a la [plantilla] seleccionada. | modelo | Vaya al modelo seleccionado.
    El [sector] está vacío. | área | El área está vacía.
    Este [tipo] de archivo no puede ser modificado. | clase | Esta clase de archivo no puede ser modificada.
    Los [campos] se han creado. | zona | Las zonas se han creado.
    Abra el primer [campo], en el que hay datos. | zona | Abra la primera zona, en la que hay datos.
    Seleccione uno de los [campos]. | zona | Seleccione una de las zonas.
    Abra los [campos] y guárdelos. | zona | Abra las zonas y guárdelas.
    Una vez completada la [implementación], siga. | despliegue | Una vez completado el despliegue, siga.
    Tablas y [cifras] | indicador | Tablas e indicadores
    Haga clic en [Grabar]. | guardar | Haga clic en Guardar.
    [Grábelo] ahora. | cerrar | Ciérrelo ahora.
    Deberá [anularlo] primero. | restablecer | Deberá restablecerlo primero.
    Elija el tipo de [registro]. | tipo de documento | Elija el tipo de documento.
    Las entregas [salientes] | salida | Las entregas de salida
    Para [copias y buscar] | respaldo | Para respaldos y buscar
    La caja de [piezas] usadas | caja de material | La caja de material usado
    Los lenguajes [modernos] | orientado a objetos | Los lenguajes orientados a objetos
    La cuenta por [defecto] | predefinir | La cuenta predefinida
    El valor por [defecto] es cero. | estándar | El valor estándar es cero.
    Su rol de [usuario] lo permite. | rol empresarial | Su rol empresarial lo permite.
    Nueva [orden de fabricación] | orden de producción | Nueva orden de producción
    los resultados de [jobs] | tarea | los resultados de tareas
    El [reparto] de datos solo está activo hoy. | compartición | La compartición de datos solo está activa hoy.
    La cuenta [por defecto] | predefinir | La cuenta predefinida
    La [función] activa el filtro. | rol | El rol activa el filtro.`,
  it: `Il nome del [campo] | area | Il nome dell'area
    Le [mappe] e la [riga] | piano | I piani e la [riga]
    Aprire il [campo]. | voce | Aprire la voce.
    Nella [pagina] corrente | schermo | Nello schermo corrente
    I [campi] sono stati eliminati. | area | Le aree sono state eliminate.
    Viene visualizzato un [messaggio]. | avvertenza | Viene visualizzata un'avvertenza.
    Sostituire la [valvola] con una nuova. | rubinetto | Sostituire il rubinetto con uno nuovo.
    Tenere chiusa la [valvola]. | rubinetto | Tenere chiuso il rubinetto.
    Aprire le [finestre] per chiuderle. | elenco | Aprire gli elenchi per chiuderli.`,
  pt: `O nome do [campo] | área | O nome da área
    Vá ao seu [arquivo] novo. | lista | Vá à sua lista nova.
    Os dois [campos] foram excluídos. | área | As duas áreas foram excluídas.
    É exibida uma [mensagem]. | aviso | É exibido um aviso.
    Abra o [arquivo] para salvá-lo. | lista | Abra a lista para salvá-la.`,
  ro: `[Robinetul] închis este curat. | supapă | Supapa închisă este curată.
    Capacul [robinetului] închis | supapă | Capacul supapei închise
    Capacul unei [supape] | robinet | Capacul unui robinet
    Folosiți o [supapă] nouă. | robinet | Folosiți un robinet nou.
    Aceste [supape] sunt închise. | senzor | Acești senzori sunt închiși.`,
};

function repaired(marked, term) {
  const place = { start: marked.indexOf('['), end: marked.indexOf(']') - 1 };
  const text = marked.replace(/\[(.*?)\]/, '$1');
  const [edit] = languageOf(term.language).substitute({ text, place, term: inflectTerm(term) });
  return splice(plainSegment(text), edit).text;
}

describe('a noun is offered with the adjectives that agree with its head', () => {
  for (const [language, table] of Object.entries(NOUNS))
    for (const forms of rowsOf(table))
      test(forms[0], () => assert.deepEqual(inflect(forms[0], language).forms, forms));
});

describe('a term is found in a source and in a translation', () => {
  for (const [language, table] of Object.entries(FOUND))
    for (const [text, ...texts] of rowsOf(table))
      test(text, () => {
        const terms = [
          { language, text, status: 'preferred' },
          { language: 'eo', text: 'vorto', status: 'preferred' },
        ];
        const termbases = [conceptSource('', [{ id: '1', terms }], true)];
        const wanted = recogniseTerms('vorto', termbases, { from: 'eo', to: language });
        for (const each of texts) {
          assert.equal(
            recogniseTerms(each, termbases, { from: language, to: 'eo' }).length,
            1,
            each,
          );
          assert.ok(locateTerms(wanted, each, { from: 'eo', to: language }).found[0], each);
        }
      });
});

describe('a term takes the old word’s form, and the words around it agree', () => {
  for (const [language, table] of Object.entries(REPAIRS))
    for (const [marked, text, expected] of rowsOf(table))
      test(marked, () => assert.equal(repaired(marked, { language, text }), expected));
});

test('the terminologist’s gender and forms come before the lexicon’s', () => {
  const term = { language: 'fr', text: 'mode' };
  assert.equal(repaired('Le [style] est beau.', term), 'Le mode est beau.');
  assert.equal(
    repaired('Le [style] est beau.', { ...term, gender: 'feminine' }),
    'La mode est belle.',
  );
  assert.equal(
    repaired('Les [plans]', { language: 'fr', text: 'scénario', forms: ['scenarii'] }),
    'Les scenarii',
  );
});

test('another word is no form of a term', () => {
  assert.deepEqual(inflect('mètre', 'fr', { partOfSpeech: 'noun' }).recognised, [
    'mètre',
    'mètres',
  ]);
  assert.ok(!inflect('puerto', 'es').recognised.includes('puerta'));
});
