export type ScreenId = 'projects' | 'editor' | 'termbases' | 'memories' | 'reports' | 'models';

export const navigation = $state({ screen: 'projects' as ScreenId });
