export type ScreenId = 'projects' | 'editor' | 'termbases' | 'memories' | 'reports';

export const navigation = $state({ screen: 'projects' as ScreenId });
