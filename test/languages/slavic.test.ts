import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inflect } from '../../src-main/languages/inflect.ts';
import { located, recognised } from '../terms/glossary.ts';
import { testRepairs } from './repair-table.ts';

for (const [language, term, forms, others] of [
  ['ru', 'шаровой кран', 'шарового крана,шаровыми кранами', 'шаровая кран'],
  ['ru', 'учётная запись', 'учётной записью,учетных записей', 'учетный запись'],
  ['ru', 'заказ на поставку', 'заказов на поставку', 'заказ на поставки'],
  ['ru', 'тип документа', 'типом документа,типы документов', 'тип документ'],
  ['ru', 'веб-сервис', 'веб-сервисами', 'веб-сервер'],
  ['ru', 'создать', 'создайте,создаётся,созданных,создана', 'создатель'],
  ['ru', 'мандант', 'манданта,мандантов', 'мандат'],
  ['pl', 'zawór kulowy', 'zaworze kulowym,zaworów kulowych', 'zawór kulowa'],
  ['pl', 'karta kredytowa', 'karcie kredytowej,kart kredytowych', 'karta kredytu'],
  ['pl', 'użytkownik końcowy', 'użytkownicy końcowi', 'użytkownicy końcowe'],
  ['pl', 'instrukcja obsługi', 'instrukcją obsługi', 'instrukcja obsługa'],
  ['pl', 'dokręcić', 'dokręć,dokręcaj,dokręconych,dokręciłem', 'odkręć'],
]) {
  test(`${language}: “${term}” is found in its forms, on both sides`, () => {
    for (const form of forms.split(',')) {
      assert.deepEqual(located('x1', form, [`x1=${term}`], { from: 'en', to: language }), [form]);
      assert.deepEqual(recognised(form, [`${term}=valve`], { from: language, to: 'en' }), [form]);
    }
    assert.deepEqual(located('x1', others, [`x1=${term}`], { from: 'en', to: language }), [null]);
  });
}

test('a term in the plural is only offered in the plural', () => {
  const { forms } = inflect('общие настройки', 'ru');
  assert.ok(forms.includes('общих настроек') && !forms.includes('общая настройка'));
});

testRepairs(
  'ru',
  `Закройте этот красный [клапан]. | задвижка | Закройте эту красную задвижку.
  Место [назначения] указано. | адрес назначения | Адрес назначения указан.
  Введите ид. [пользователя]. | идентификатор пользователя | Введите идентификатор пользователя.
  Затем [откройте клапан]. | задвижка | Затем откройте задвижку.
  Щелкните в [поле Вид позиции]. | тип элемента | Щелкните в поле Тип элемента.
  Возникло следующее [исключение]. | особая ситуация | Возникла следующая особая ситуация.
  Давление в [клапане] растет. | втулка | Давление во втулке растет.
  Проверьте состояние новых [клапанов]. | шаровой кран | Проверьте состояние новых шаровых кранов.
  [Клапан] был закрыт. | задвижка | Задвижка была закрыта.
  [Клапан] насоса должен быть открыт. | задвижка | Задвижка насоса должна быть открыта.
  Доступен следующий [вид]: | категория | Доступна следующая категория:
  Откройте [клапан], который находится слева. | задвижка | Откройте задвижку, которая находится слева.
  Откройте [файл], созданный вчера. | таблица | Откройте таблицу, созданную вчера.
  Существует два [вида] счетов. | категория | Существует две категории счетов.
  Выберите один из [видов]. | категория | Выберите одну из категорий.
  Снимите [крышку] и очистите ее. | колпак | Снимите колпак и очистите его.
  Удалите [позиции]+. | элемент | Удалите элементы.
  Укажите номер [позиции]-. | элемент | Укажите номер элемента.
  Сведения о [клиенте]. | абонент | Сведения об абоненте.
  Выберите нового [кредитора]. | компания | Выберите новую компанию.
  Выберите новую [компанию]. | поставщик | Выберите нового поставщика.
  Введите ключ в поле [Партия]. | пакет | Введите ключ в поле Пакет.
  [Параметр] был изменен. | общие настройки | Общие настройки были изменены.
  Перед [использованием] соединения, проверьте его. | применять | Перед тем как применять соединение, проверьте его.
  Когда будет видна [полоса]? | ползунок | Когда будет виден ползунок?
  [Установите] флажок. | настроить | Настройте флажок.
  Данные [обрабатываются] ночью. | проверить | Данные проверяются ночью.
  Откройте [обработанные] заявки. | проверить | Откройте проверенные заявки.
  [Проверить] статус задания | проверка | Проверка статуса задания
  Можно [изменить] новую цену. | изменение | Можно выполнить изменение новой цены.
  Сопоставьте каждый [выходной] столбец. | вывод | Сопоставьте каждый столбец вывода.
  Нажмите [красную] кнопку. | аварийный | Нажмите аварийную кнопку.`,
);

testRepairs(
  'pl',
  `Zamknij ten czerwony [zawór]. | zasuwa | Zamknij tę czerwoną zasuwę.
  Nie otwieraj [zaworu] głównego. | zasuwa | Nie otwieraj zasuwy głównej.
  Ciśnienie w [zaworze] rośnie. | pompa wodna | Ciśnienie w pompie wodnej rośnie.
  Służy do podpisywania [oprogramowania]. | umowa | Służy do podpisywania umowy.
  [Sesja] zostanie uznana za bezczynną. | obiekt | Obiekt zostanie uznany za bezczynny.
  Przed [użyciem] umyj ręce. | stosować | Przed stosowaniem umyj ręce.
  Wyjmij filtr z [pojemnika]. | zbiornik | Wyjmij filtr ze zbiornika.
  [Zawór] został zamknięty. | zasuwa | Zasuwa została zamknięta.
  [Pompa] powinna być wyłączona. | urządzenie | Urządzenie powinno być wyłączone.
  Otwórz [zawór], który jest zamknięty. | zasuwa | Otwórz zasuwę, która jest zamknięta.
  Zdejmij [pokrywę] i umyj ją. | kołpak | Zdejmij kołpak i umyj go.
  Otwórz dwa [zawory]. | zasuwa | Otwórz dwie zasuwy.
  Nowe [osoby] otrzymały dostęp. | użytkownik | Nowi użytkownicy otrzymali dostęp.
  Usuń [pozycje]+. | element | Usuń elementy.
  [Wymień] filtr. | zastąpić | Zastąp filtr.
  Filtr został [wymieniony]. | zastąpić | Filtr został zastąpiony.`,
);

testRepairs(
  'cs',
  `Zavřete tento červený [ventil]. | armatura | Zavřete tuto červenou armaturu.
  Tlak ve [ventilu] stoupá. | armatura | Tlak v armatuře stoupá.
  Zkontrolujte stav nových [ventilů]. | kulový kohout | Zkontrolujte stav nových kulových kohoutů.
  [Ventil] byl uzavřen. | armatura | Armatura byla uzavřena.
  [Pumpa] je vypnutá. | čerpadlo | Čerpadlo je vypnuté.
  Otevřete [ventil], který je vlevo. | armatura | Otevřete armaturu, která je vlevo.
  Vyměňte všechny staré [pumpy]+. | čerpadlo | Vyměňte všechna stará čerpadla.
  Spojte hadici s [pumpou]. | zásobník | Spojte hadici se zásobníkem.
  [Vyměňte] filtr. | zkontrolovat | Zkontrolujte filtr.`,
);
