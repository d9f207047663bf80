import { NO_FACT_WORDS, type FactWords } from '../fact-words.ts';
import { opposites } from './opposites.ts';

const HAN_DIGITS = '零一二三四五六七八九';
const HAN_UNITS: Record<string, number> = { 十: 10, 百: 100, 千: 1000, 万: 1e4, 亿: 1e8 };

/** Strictly, and as in speech, where 两千五 leaves out its last unit. */
function hanReadings(written: string): number[] {
  let [total, section, digits, last] = [0, 0, 0, 10];
  for (const character of written) {
    const unit = HAN_UNITS[character];
    if (unit === undefined)
      digits = digits * 10 + ((HAN_DIGITS + '0123456789').indexOf(character) % 10);
    else if (unit < 1e4) [section, digits] = [section + (digits || 1) * unit, 0];
    else if (unit > total && total > 0)
      [total, section, digits] = [(total + section + digits) * unit, 0, 0];
    else [total, section, digits] = [total + (section + digits || 1) * unit, 0, 0];
    last = unit ?? last;
  }
  return [total + section + digits, total + section + (digits * last) / 10];
}

function readNumerals(text: string): number[] {
  const plain = text
    .replace(/[两俩]/g, '二')
    .replaceAll('〇', '零')
    .replace(/[多余几来](?=[十百千万亿])/g, '');
  const numbers =
    /([\d零一二三四五六七八九十百千万亿]{1,20})(?:[点米]([零一二三四五六七八九]{1,5}))?(成)?/g;
  return [...plain.matchAll(numbers)].flatMap(([all, whole = '', decimals = '', tenths]) => {
    if (!/\D/.test(whole) && !tenths) return [];
    // 三四十 is thirty or forty.
    const either = /([一-龥])(?<![十百千万亿零])([一二三四五六七八九])/;
    const values = [whole, whole.replace(either, '$1'), whole.replace(either, '$2')].flatMap(
      hanReadings,
    );
    const fraction = [...decimals].map((digit) => HAN_DIGITS.indexOf(digit)).join('');
    return [
      ...values,
      Number(`${values[0]}.${fraction}`),
      ...(all.endsWith('成') ? values.map((x) => x * 10) : []),
    ];
  });
}

export const facts: FactWords = {
  ...NO_FACT_WORDS,
  endings: '',
  readNumerals,
  cardinals: `0 零; 1 一; 2 二, 两; 3 三; 4 四; 5 五; 6 六; 7 七; 8 八; 9 九; 10 十; 20 二十; 30 三十; 40 四十; 50 五十; 60 六十;
    70 七十; 80 八十; 90 九十; 100 百; 1000 千`,
  ordinals: '1 第一; 2 第二; 3 第三; 4 第四; 5 第五; 6 第六; 7 第七; 8 第八; 9 第九',
  ordinalEnding: '',
  numberJoint: '零|',
  numberHints: '0.5 半; 1 首, 每, 单; 2 双, 半, 倍; 6 半; 15 一刻; 30 半; 50 半',
  magnitudes:
    '1e3 千; 1e4 万, 多万, 余万; 1e6 百万; 1e7 千万; 1e8 亿, 多亿, 余亿; 1e11 千亿; 1e12 万亿',
  units:
    'km 千米; kg 公斤; t 吨; m² 平方米, 平米; km² 平方公里; mi² 平方英里; ft² 平方英尺; m³ 立方米; year 岁; h 个小时; % 个百分点; CNY 元',
  ranges: '至, 到, 或',
  before:
    '≥ 至少, 不少于, 不低于; > 超过, 大于, 高于, 多于, 逾; ≤ 最多, 最多可, 最多可达, 最高可达, 多达, 高达, 至多, 不超过, 不高于; < 不到, 不足, 少于, 低于, 小于; ≈ 约, 近; - 零下, 负',
  after: '≥ 以上, 及以上; > 多, 余; ≤ 以下, 以内; ≈ 左右',
  decreases: '降, 跌, 减, 负, 亏',
  clock: 'hour 点, 时, 点钟',
  beforeClock: 'am 上午, 早上, 早晨, 凌晨; pm 下午, 晚上, 傍晚',
  lateHours: '下午, 晚, 夜, 中午',
  calendar: `${Array.from({ length: 12 }, (_, at) => `${at + 1} ${at + 1} 月`).join(';')};
    d0 周日, 周天, 星期天; d1 周一; d2 周二; d3 周三; d4 周四; d5 周五; d6 周六`,
  negations: `not 不能, 不要, 没有, 不会, 不是, 无法, 不得, 不可以, 并非, 并不, 请勿, 尚未, 不应, 不支持, 不适用, 不允许, 不需要, 不想, 不知道, 不存在;
    verb 不, 没, 未, 别, 勿, 莫; un 无, 非, 否, 免, 禁, 缺, 失, 拒, 毫, 错, 停, 除, 防, 空; only 仅, 只, 才; few 难, 少;
    idiom 不仅, 不过, 无论, 不管, 是否, 有没有, 是不是, 而不是; none 非常, 不断, 未来, 特别, 别人, 分别, 识别, 级别, 类别, 非洲, 删除`,
  opposites,
};
